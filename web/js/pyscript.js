// Starts PyScript on MicroPython, from files that lie beside the page or are packed inside it.
import { install } from "./library.js";
import { inside } from "./packed.js";
import { codeIn, get, gunzipped, installPacks, loadInterpreter } from "./runtime.js";

const PAGE_SCRIPT = `import page
try:
 from web.widget.boot import start
 page.started(start)
except Exception as error:
 import sys
 sys.print_exception(error)
 page.failed(repr(error))`;

const fileNamed = (key) => /** @type {HTMLLinkElement} */ (document.getElementById(`pointman-${key}`));

async function address(key, type) {
  const file = fileNamed(key);
  if (file.href && location.protocol === "file:")
    throw new Error("this copy is for a web server; open pointman.html instead");
  return file.href ?? URL.createObjectURL(new Blob([await gunzipped(inside(file)).arrayBuffer()], { type }));
}

async function code(key) {
  const file = fileNamed(key);
  return codeIn(file.href ? await get(await address(key)) : inside(file));
}

/** Resolves to Python's `start`. */
function runPage(python) {
  return new Promise((started, failed) => {
    python.registerJsModule("page", {
      started: (start) => void started(start),
      failed: (why) => void failed(new Error(why)),
    });
    document.body.append(Object.assign(document.createElement("script"), { type: "mpy", textContent: PAGE_SCRIPT }));
  });
}

/** `started` is a promise of Python's `start`, with only the first shot's code. `loadRest` brings the rest. */
export function startPython(packs, checked) {
  const bundle = address("pyscript", "text/javascript").then((where) => import(where));
  const interpreter = Promise.all([bundle, address("wasm", "application/wasm")]).then((files) => loadInterpreter(...files));
  globalThis.pointmanInterpreter = interpreter;
  const pyscript = bundle.then(({ loadPyScript }) => loadPyScript(interpreter));
  return {
    started: Promise.all([interpreter, code("first"), pyscript]).then(([python, first]) => {
      installPacks(python, packs, checked);
      install(python, first);
      return runPage(python);
    }),
    loadRest: async () => install(...(await Promise.all([interpreter, code("rest")]))),
  };
}
