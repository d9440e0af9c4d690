// The one IndexedDB store. Keys are paths: see web/widget/storage/__init__.py. Values are JSON text, or a picture.
import { openDB } from "idb";

export const STORE = "records";

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;

/** Rejects where storage is blocked. A connection that the browser ends is made again. */
export async function database() {
  connection ??= openDB("pointman", 1, {
    upgrade: (made) => void made.createObjectStore(STORE),
    terminated: () => void (connection = null),
  });
  return connection;
}

/** @param {string} prefix */
export const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * Every record under some prefixes, as they were at one moment.
 * @param {string[]} prefixes
 * @returns {Promise<Map<string, any>>}
 */
export async function readAll(prefixes) {
  const { store } = (await database()).transaction(STORE);
  const found = await Promise.all(
    prefixes.map((prefix) => Promise.all([store.getAllKeys(under(prefix)), store.getAll(under(prefix))])),
  );
  return new Map(found.flatMap(([keys, values]) => keys.map((key, at) => [String(key), values[at]])));
}

let lastTime = 0;

/** Ids sort by when they were made, and differ between tabs. */
export function newId() {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return lastTime.toString(16) + random.toString(16).padStart(8, "0");
}
