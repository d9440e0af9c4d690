// Starts PyScript on MicroPython, from files that lie beside the page or are packed inside it.
import { inside } from "./packed.js";
import { codeIn, get, gunzipped, install, installPacks, loadInterpreter } from "./runtime.js";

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

function runPageScript(bundle, interpreter) {
  document.body.append(Object.assign(document.createElement("script"), { type: "mpy", textContent: PAGE_SCRIPT }));
  return new Promise((resolve, reject) => {
    const page = { started: (start) => void resolve(start), failed: (why) => void reject(new Error(why)) };
    interpreter.then((python) => python.registerJsModule("page", page), reject);
    bundle.then(({ loadPyScript }) => loadPyScript(interpreter)).catch(reject);
  });
}

/** `started` is a promise of Python's `start`, with only the first shot's code. `loadRest` brings the rest. */
export function startPython(packs, checked) {
  const bundle = address("pyscript", "text/javascript").then((where) => import(where));
  const wasm = address("wasm", "application/wasm");
  const interpreter = Promise.all([bundle, wasm]).then((files) => loadInterpreter(...files));
  globalThis.pointmanInterpreter = interpreter;
  const installed = Promise.all([interpreter, code("first")]).then(([python, first]) => {
    installPacks(python, packs, checked);
    install(python, first);
    return python;
  });
  return {
    started: runPageScript(bundle, installed),
    loadRest: async () => install(...(await Promise.all([installed, code("rest")]))),
  };
}
