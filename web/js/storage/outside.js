// Fights that come from outside, as files or links, and those that go out as files.
import { toJson } from "../services.js";
import { PICTURE_ADDRESS, addressesFor, keepAddress } from "./pictures.js";

// No text in a fight is a tenth as long. MicroPython's JSON slows with the square of a text's length.
const LONGEST_TEXT = 50_000;
export const MOST_IN_FIGHT = 8_000_000;

/** Its message is for the user. */
export class Unreadable extends Error {}

/** @param {string} text */
export function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Unreadable("It is cut short, or is not JSON.");
  }
}

/**
 * JSON that is safe for Python to read, with an id in place of each picture.
 * @param {unknown} data
 */
export function forPython(data, most = MOST_IN_FIGHT) {
  /** @type {(key: string, value: unknown) => unknown} */
  const lighten = (key, value) => {
    if (key === "picture" && typeof value === "string" && PICTURE_ADDRESS.test(value)) return keepAddress(value);
    const longest = Math.max(key.length, typeof value === "string" ? value.length : 0);
    if (longest > LONGEST_TEXT) throw new Unreadable("It holds a text that is far too long for a fight.");
    return value;
  };
  let text = "";
  try {
    text = toJson(JSON.parse(JSON.stringify(data, lighten)));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("It is damaged.");
  }
  if (text.length > most) throw new Unreadable(`Without its picture, it is over the limit of ${most / 1e6} MB.`);
  return text;
}

/**
 * A fight's JSON with each picture back in place of its id.
 * @param {string} text
 */
export async function withPictures(text) {
  const addresses = await addressesFor([text]);
  return text.replace(/"picture": ?"(picture-\w+)"/g, (whole, id) =>
    addresses[id] ? `"picture":"${addresses[id]}"` : whole,
  );
}
