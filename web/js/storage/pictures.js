// Pictures are blobs. Python only ever sees their ids: its JSON takes seconds over a long text.
import { STORE, database, newId, readAll, under } from "./database.js";

const ID = /picture-[0-9a-f]{19}/g;
export const PICTURE_ADDRESS = /^data:(image\/(?:png|jpeg|webp));base64,/;

/** @type {Map<string, Blob>} */
const inMemory = new Map();

/**
 * It is stored along with the first record that names it.
 * @param {Blob} blob
 */
export async function keepPicture(blob, id = `picture-${newId()}`) {
  inMemory.set(id, blob);
  return id;
}

/**
 * @param {string} id
 * @returns {Promise<Blob | undefined>}
 */
export async function loadPicture(id) {
  if (!inMemory.has(id)) {
    const blob = await database()
      .then((opened) => opened.get(STORE, id))
      // A copy, since the stored one takes up its room for as long as it is held.
      .then(async (stored) => stored && new Blob([await stored.arrayBuffer()], { type: stored.type }))
      .catch(() => undefined);
    if (blob) inMemory.set(id, blob);
  }
  return inMemory.get(id);
}

/** @param {Iterable<string>} texts */
export const pictureIds = (texts) => new Set([...texts].flatMap((text) => text.match(ID) ?? []));

/**
 * The pictures in memory that a record names, to be written with it.
 * @param {string} text
 */
export const picturesIn = (text) =>
  [...pictureIds([text])].filter((id) => inMemory.has(id)).map((id) => ({ id, blob: inMemory.get(id) }));

/**
 * @param {string} address a data address that matches PICTURE_ADDRESS
 * @param {string} [id]
 */
export function keepAddress(address, id = `picture-${newId()}`) {
  const [start, type] = PICTURE_ADDRESS.exec(address) ?? [""];
  const characters = atob(address.slice(start.length));
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  inMemory.set(id, new Blob([bytes], { type }));
  return id;
}

/**
 * @param {Iterable<string>} texts
 * @returns {Promise<Record<string, string>>} the data address of each picture that the texts name
 */
export async function addressesFor(texts) {
  /** @type {Record<string, string>} */
  const addresses = {};
  for (const id of pictureIds(texts)) {
    const blob = await loadPicture(id);
    if (!blob) continue;
    addresses[id] = await new Promise((resolve, reject) => {
      const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
      reader.readAsDataURL(blob);
    });
  }
  return addresses;
}

/**
 * Frees the pictures that no fight names, not even in its undo.
 * @param {string[]} unsaved the records that are not stored yet
 */
export async function dropUnusedPictures(unsaved) {
  const opened = await database();
  // Listed first, so that a picture which another tab stores meanwhile is left alone.
  const stored = await opened.getAllKeys(STORE, under("picture-"));
  const used = pictureIds([...(await readAll(["fight/"])).values(), ...unsaved]);
  await Promise.all(stored.filter((id) => !used.has(String(id))).map((id) => opened.delete(STORE, id)));
}
