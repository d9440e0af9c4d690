// MicroPython and PyScript as one file, since each request slows the start. web/fetch.py bundles it.
import micropython from "pinned/polyscript/interpreter/micropython.js";

export { loadMicroPython } from "pinned/micropython.mjs";

/** PyScript runs the page's scripts on this interpreter, and fetches none of its own. */
export function loadPyScript(interpreter) {
  const { engine } = micropython;
  micropython.module = () => import.meta.url;
  micropython.engine = (_module, ...rest) => engine.call(micropython, { loadMicroPython: () => interpreter }, ...rest);
  return import("pinned/pyscript/core.js");
}
