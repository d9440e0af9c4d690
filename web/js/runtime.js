// The Python that every widget on a page shares.

export async function loadInterpreter([scriptAddress, wasmAddress]) {
  const { loadMicroPython } = await import(scriptAddress);
  return loadMicroPython({ url: wasmAddress, heapsize: 8 << 20, pystack: 16 << 10 });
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

function write(python, files) {
  for (const folder of new Set(files.map(([path]) => path.replace(/\/[^/]*$/, "")))) python.FS.mkdirTree(folder);
  for (const [path, content] of files) python.FS.writeFile(path, content);
}

/** @param {Record<string, string>} code either part of what `web.compiler.bundle` wrote */
export function installCode(python, code) {
  const files = Object.entries(code).map(([path, content]) => [`/lib/${path}`, bytesOf(content)]);
  write(python, files);
}

/** @param {Record<string, object>} packs by game */
export function installPacks(python, packs) {
  const files = Object.entries(packs).map(([game, pack]) => [`/lib/packs/${game}.json`, JSON.stringify(pack)]);
  write(python, files);
  python.registerJsModule("browser", { games: Object.keys(packs).join(" "), random_hex: randomHex });
}

export async function getJson(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error(`${address} is out of reach, or its server does not allow this page (CORS)`);
  });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.json();
}
