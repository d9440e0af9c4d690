// The Python that every widget on a page shares.
import { install } from "./library.js";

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

/**
 * @param {Response} response what `web.compiler.archive` wrote
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function codeIn(response) {
  const bytes = new Uint8Array(await gunzipped(response).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]);
}

/** @param {Response} response */
export const gunzipped = (response) => new Response(response.body.pipeThrough(new DecompressionStream("gzip")));

/**
 * @param {Record<string, object>} packs by game
 * @param {boolean} checked whether they are this build's own, which pydantic has checked
 */
export function installPacks(python, packs, checked = true) {
  install(
    python,
    Object.entries(packs).map(([game, pack]) => [`packs/${game}.json`, new TextEncoder().encode(JSON.stringify(pack))]),
  );
  python.registerJsModule("browser", {
    games: Object.keys(packs).join(" "),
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
