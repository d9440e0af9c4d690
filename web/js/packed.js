// Reads the files that web/page.py packs inside pointman.html.

const NOT_IN_HTML = [0, 10, 13, 60];

/**
 * @param {string} text seven bits to a character, or fourteen to one beyond ASCII
 * @param {number} size in bytes
 */
function unpacked(text, size) {
  const bytes = new Uint8Array(size);
  let bits = 0;
  let held = 0;
  for (let from = 0, to = 0; to < size && from < text.length; from++) {
    const code = text.charCodeAt(from);
    if (code > 127) {
      bits = (bits << 7) | NOT_IN_HTML[(code >> 7) - 1];
      held += 7;
    }
    bits = (bits << 7) | (code & 127);
    for (held += 7; held >= 8; held -= 8) bytes[to++] = bits >> (held - 8);
  }
  return bytes;
}

/** @param {HTMLElement} file @returns {Response} its content, still gzipped */
export const inside = (file) => new Response(unpacked(file.textContent, Number(file.dataset.size)));
