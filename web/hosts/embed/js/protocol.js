// What the element and the frame have in common. docs/api.md describes it.

// build.py fills these in.
export const { version: VERSION, preset: PRESET, home: HOME } = POINTMAN_BUILD;

const MOST_CHARACTERS = 2_000_000;

// Python checks the call against its model. This only keeps a runaway one out of its memory.
export async function limited(widget, call) {
  if (JSON.stringify(call)?.length > MOST_CHARACTERS)
    throw new Error("The call is over the limit of 2 million characters.");
  return widget.call(call);
}
