// The widget inside someone else's page. It runs on the MicroPython under PyScript, without
// PyScript, which patches the page's DOM methods and needs `unsafe-eval`.
import { mount } from "./host.js";
import { codeIn, get, install, installPacks, loadInterpreter } from "./runtime.js";

// The page's rules reach the host element, so the reset goes inside it.
const RESET =
  ":host{display:block}:host([hidden]){display:none}" +
  ":where(.pointman){all:initial;display:block;visibility:inherit;--tall:0}";

const runtimes = new Map();

function runtimeAt(base) {
  const at = (name) => new URL(name, base).href;
  // These must be of one build, so none is taken from the browser's cache unchecked.
  const fresh = (name) => get(at(name), { cache: "no-cache" });
  const payload = fresh("widget.json").then((response) => response.json());
  const code = ["pointman.bin", "pointman-rest.bin"].map((name) => fresh(name).then(codeIn));
  const interpreter = import(at("micropython.js")).then((script) => loadInterpreter(script, at("micropython.wasm")));
  const started = Promise.all([interpreter, payload, ...code]).then(([python, { packs }, ...parts]) => {
    installPacks(python, packs);
    for (const archive of parts) install(python, archive);
    return python.pyimport("web.widget.boot").start;
  });
  started.catch(() => runtimes.delete(base)); // The next widget tries again.
  return { payload, started };
}

// `base` is the folder of the files from `web.page.frameless_files`. Widgets share its runtime.
// For `options`, `hear` and what this resolves to, see `mount`.
export async function mountFrameless(element, base, options, hear) {
  if (!runtimes.has(base)) runtimes.set(base, runtimeAt(base));
  const { payload, started } = runtimes.get(base);
  const data = await payload;
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const sheet = new element.ownerDocument.defaultView.CSSStyleSheet();
  sheet.replaceSync(RESET + data.styles);
  shadow.adoptedStyleSheets = [sheet];
  shadow.replaceChildren();
  return mount(shadow, data, started, { home: base, ...options }, hear);
}
