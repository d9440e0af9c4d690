// Fights that come from outside, as files or links, and those that go out as files.
import { toJson } from "../services.js";
import { PICTURE_ADDRESS, addressesFor, keepAddress } from "./pictures.js";

// No text in a fight is a tenth as long. MicroPython's JSON slows with the square of a text's length.
const LONGEST_TEXT = 50_000;
const MOST_IN_FIGHT = 8_000_000;
const MOST_ENTRIES = 500; // as in rules/history.py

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
  if (text.length > most) throw new Unreadable(`It is over the limit of ${most / 1e6} MB.`);
  return text;
}

/**
 * Puts a save in a fight's folder, for Python to read. It reads only the log entries that it shows.
 * @param {import("./records.js").Records} records
 * @param {string} folder
 * @param {any} save
 */
export function putSave(records, folder, save) {
  const log = Array.isArray(save?.log) && save.log.length <= MOST_ENTRIES ? save.log : null;
  const rest = forPython(log ? { ...save, log: [] } : save);
  const entries = (log ?? []).map((/** @type {unknown} */ entry) => forPython(entry));
  for (const [at, text] of entries.entries()) records.put(`${folder}log/${String(at).padStart(4, "0")}`, text);
  records.put(`${folder}save`, rest);
}

/**
 * A save's JSON with its fight's log, and its picture in place of the picture's id.
 * @param {import("./records.js").Records} records
 * @param {string} folder
 * @param {string} text
 */
export async function wholeSave(records, folder, text) {
  const log = records.keys(`${folder}log/`).map((key) => JSON.parse(String(records.texts.get(key))));
  const addresses = await addressesFor([text]);
  const save = { ...JSON.parse(text), log: log.slice(-MOST_ENTRIES) };
  return JSON.stringify(save, (key, value) => (key === "picture" && addresses[value]) || value);
}
