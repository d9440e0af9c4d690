// Keeps apart the frames that one snippet makes when it is pasted more than once.

function frameNamed(name) {
  try {
    return parent[name];
  } catch {
    return null; // Another site's page refuses a name that it hasn't got.
  }
}

/**
 * Frames are counted from the first of this name, so other frames above it make no difference.
 * @param {string | null} name the snippet's own, which is also its iframe's
 */
export function frameScope(name) {
  if (!name) return "";
  const frames = Array.from({ length: parent.length }, (_, at) => parent[at]);
  const first = Math.max(0, frames.indexOf(frameNamed(name)));
  return ` ${name} ${frames.indexOf(window) - first}`;
}
