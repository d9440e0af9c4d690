// @ts-check
// The holders of flags that are not a token, a prop or a wall.
/** @import { Flags } from "./types" */

export const SCENE = "scene";
export const SETTINGS = "settings";
/** Followed by whatever the host knows a linked character by. */
export const CHARACTER = "character ";

/** The linked characters' flags among these, if there are any. */
export function charactersIn(/** @type {Flags} */ flags) {
  const found = Object.entries(flags).filter(([holder]) => holder.startsWith(CHARACTER));
  return found.length ? Object.fromEntries(found) : null;
}

/** Whether a holder is part of the scene, and not of the world or the room. */
export const onScene = (/** @type {string} */ holder) => holder !== SETTINGS && !holder.startsWith(CHARACTER);
