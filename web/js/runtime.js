// The Python that every widget on a page shares.

// No garbage is collected until web/widget/boot.py says when. Our modules are looked for first, and
// each `import json` doesn't search the folders again.
const QUICKER_START = `import gc, sys
gc.threshold(-1)
sys.path.clear()
for name in ("json", "re"): sys.modules[name] = __import__(name)
sys.path.extend(["/lib", ".frozen"])`;

export async function loadInterpreter({ loadMicroPython }, wasmAddress) {
  const python = await loadMicroPython({ url: wasmAddress, heapsize: 8 << 20, pystack: 16 << 10 });
  python.runPython(QUICKER_START);
  return python;
}

export function randomHex(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function bytesOf(characters) {
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** @param {Response} response what `web.compiler.archive` wrote */
export const codeIn = async (response) => new Uint8Array(await gunzipped(response).arrayBuffer());

/** @param {Uint8Array} archive The first must have web/compiler/standins/library.py, which reads them all. */
export function install(python, archive) {
  const start = archive.indexOf(10) + 1;
  if (!python.archives) {
    const [at, size] = JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))["/library.mpy"];
    python.FS.mkdir("/lib");
    python.FS.writeFile("/lib/library.mpy", archive.subarray(start + at, start + at + size));
  }
  python.archives = (python.archives ?? 0) + 1;
  python.FS.writeFile(`/archive-${python.archives}`, archive);
  python.pyimport("library").add(`/archive-${python.archives}`, start);
}

/** @param {Response} response */
export const gunzipped = (response) => new Response(response.body.pipeThrough(new DecompressionStream("gzip")));

/**
 * @param {Record<string, object>} packs by game
 * @param {boolean} checked whether they are this build's own, which pydantic has checked
 */
export function installPacks(python, packs, checked = true) {
  python.registerJsModule("browser", {
    games: Object.keys(packs).join(" "),
    pack_text: (game) => JSON.stringify(packs[game]),
    packs_are_checked: checked,
    random_hex: randomHex,
  });
}

export async function get(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error(`${address} is out of reach, or its server does not allow this page (CORS)`);
  });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}
