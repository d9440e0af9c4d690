// The widget as a whole page, on PyScript: dist/pointman.html and dist/site/index.html.
import { withWorkshopPacks } from "../workshop/js/played.js";
import { mount } from "./host.js";
import { showPlayersWindow } from "./map/players.js";
import { PLAYERS_HASH } from "./map/players-link.js";
import { unpacked } from "./packed.js";
import { codeIn, get, gunzipped, install, installPacks, loadInterpreter } from "./runtime.js";
import { frameScope } from "./scope.js";

const PRESET = ["game", "view", "theme", "weapon", "scene", "rulings", "picks"];
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
// PyScript takes anything but a web address for a version, and would go to its CDN.
const INTERPRETER = "https://interpreter.invalid/micropython.mjs";

const read = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");
const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
const blobAddress = (content, type) => URL.createObjectURL(new Blob([content], { type }));

// A file lies beside the page, or is packed inside it.
const fileNamed = (key) => /** @type {HTMLLinkElement} */ (document.getElementById(`pointman-${key}`));
const inside = (file) => new Response(unpacked(file.textContent, Number(file.dataset.size)));

async function address(key, type) {
  const file = fileNamed(key);
  if (file.href && location.protocol === "file:")
    throw new Error("this copy is for a web server; open pointman.html instead");
  return file.href ?? blobAddress(await gunzipped(inside(file)).blob(), type);
}

async function code(key) {
  const file = fileNamed(key);
  return codeIn(file.href ? await get(await address(key)) : inside(file));
}

// The interpreter loads while PyScript does, and is handed over when PyScript asks for it.
const interpreter = Promise.all([address("micropython", "text/javascript"), address("wasm", "application/wasm")]).then(
  loadInterpreter,
);

async function loadRest() {
  install(...(await Promise.all([interpreter, code("rest")])));
}

async function startPython(packs) {
  globalThis.pointmanInterpreter = interpreter;
  const handOver = blobAddress("export const loadMicroPython = () => pointmanInterpreter", "text/javascript");
  add("script", { type: "importmap", textContent: JSON.stringify({ imports: { [INTERPRETER]: handOver } }) });

  const plugins = PLUGINS.map((name) => `!${name}`);
  add("py-config", { hidden: true, textContent: JSON.stringify({ plugins }) });
  add("mpy-config", { hidden: true, textContent: JSON.stringify({ plugins, interpreter: INTERPRETER }) });
  const [python, first] = await Promise.all([
    interpreter,
    code("first"),
    address("pyscript", "text/javascript").then((where) => import(where)),
  ]);
  installPacks(python, packs);
  install(python, first);
  return new Promise((started, failed) => {
    python.registerJsModule("page", {
      started: (start) => void started(start),
      failed: (why) => void failed(new Error(why)),
    });
    const guarded = `import page\ntry:\n from web.widget.boot import start\n page.started(start)\nexcept Exception as error:\n import sys\n sys.print_exception(error)\n page.failed(repr(error))`;
    add("script", { type: "mpy", textContent: guarded });
  });
}

// In a sandboxed frame, PyScript's own unused database is refused.
addEventListener("unhandledrejection", (event) => event.reason?.name === "SecurityError" && event.preventDefault());

function openLink(widget) {
  const { fight, c: character } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!fight && !character) return;
  (fight ? widget.openLink(fight) : widget.openCharacter(character))
    .then(() => widget.ready)
    .then(() => {
      // Once it is stored, a reload must not open the set-up again over the fight.
      widget.save();
      history.replaceState(null, "", location.href.split("#")[0]);
    });
}

function startWidget() {
  const built = read("pointman-payload");
  const payload = withWorkshopPacks(built);
  const query = new URLSearchParams(location.search);
  const preset = Object.fromEntries(PRESET.filter((key) => query.get(key)).map((key) => [key, query.get(key)?.trim()]));
  const scope = query.get("id") ?? new URLSearchParams(preset) + frameScope(query.get("frame"));
  const listeners = [];
  const hear = parent === window ? null : (...event) => listeners.forEach((listener) => listener(...event));
  const widget = mount(
    document.body,
    payload,
    startPython(payload.packs),
    { preset, scope, page: true, ready_pdfs: payload === built && built.home === "./" },
    hear,
    loadRest,
  );
  globalThis.pointman = Object.assign(widget, { listeners });
  addEventListener("hashchange", () => openLink(widget));
  openLink(widget);
}

if (location.hash === PLAYERS_HASH) showPlayersWindow();
else startWidget();
