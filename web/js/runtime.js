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

// `code` is what `web.compiler.bundle` wrote; `packs` maps games to their packs.
export function install(python, code, packs) {
  const files = [
    ...Object.entries(code).map(([path, content]) => [`/lib/${path}`, bytesOf(content)]),
    ...Object.entries(packs).map(([game, pack]) => [`/lib/packs/${game}.json`, JSON.stringify(pack)]),
  ];
  for (const folder of new Set(files.map(([path]) => path.replace(/\/[^/]*$/, "")))) python.FS.mkdirTree(folder);
  for (const [path, content] of files) python.FS.writeFile(path, content);
  python.registerJsModule("browser", { games: Object.keys(packs).join(" "), random_hex: randomHex });
}
