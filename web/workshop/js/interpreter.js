// PyScript imports this in its worker in place of Pyodide's own entry.
const beside = (name) => new URL(name, import.meta.url).href;
const plainFetch = fetch;

/** Counts each download for the progress bar, and names the one that fails. */
async function countedFetch(address) {
  const counter = new TransformStream({
    transform(chunk, next) {
      postMessage({ loaded: chunk.length });
      next.enqueue(chunk);
    },
  });
  try {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    // Hosts don't all know wasm's type.
    const type = address.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(body, { headers: { "content-type": type } });
  } catch (error) {
    const why = error instanceof Error ? error.message : error;
    // Pyodide only logs some of these, and then waits for ever.
    postMessage({ failed: `${address.split("/").pop()} didn't arrive (${why})` });
    throw error;
  }
}

// Left alone, these would be asked for one after another.
const LARGE = ["pyodide.asm.wasm", "python_stdlib.zip", "libraries.zip", "pointman.zip"];
const started = new Map(LARGE.map(beside).map((address) => [address, countedFetch(address)]));
globalThis.fetch = (address) => started.get(String(address)) ?? countedFetch(String(address));

/** For Python: any other file of the site. */
async function siteFile(address) {
  const response = await plainFetch(address);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
Object.assign(globalThis, { siteFile });

// PyScript won't start unless its package cache opens. We cache nothing there, so it gets an
// empty one, and a browser that blocks storage can still run the workshop.
function answer(result) {
  const request = { result, onsuccess(_event) {} };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const emptyStore = { getAllKeys: () => answer([]) };
const cache = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(cache) } });

const [pyodide, { default: createPyodideModule }] = await Promise.all([
  import(beside("pyodide.js")),
  import(beside("pyodide.asm.js")),
]);

export const version = pyodide.version;
export const loadPyodide = (options) => pyodide.loadPyodide({ ...options, createPyodideModule });
