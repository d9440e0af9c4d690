// The records that one widget has loaded. Python reads and writes them at once; IndexedDB follows.
import { STORE, database, readAll } from "./database.js";
import { picturesIn } from "./pictures.js";

/**
 * @typedef {object} Write
 * @property {string | undefined} text undefined removes the record
 * @property {(string | undefined)[]} replaces what this widget has known the record to be
 *
 * @typedef {object} Listener
 * @property {() => void} beforeChange the last chance to put what was done on the old records
 * @property {() => void} changed another tab has written, or the trouble is different
 * @property {(key: string, theirs: string | undefined) => void} overwrote a record that this widget never saw
 */

export class Records {
  /** @type {Map<string, string>} */
  texts = new Map();
  /** @type {Map<string, Write>} */
  unsaved = new Map();
  /** @type {Set<string>} */
  folders = new Set();
  /** @type {"" | "full" | "blocked"} */
  trouble = "";
  /** @type {import("idb").IDBPDatabase | null} */
  #opened = null;
  /** @type {BroadcastChannel | null} */
  #channel = null;
  #fresh = false;
  #enabled;
  #listener;

  /**
   * @param {boolean} enabled if not, the records only live in memory
   * @param {Listener} listener
   */
  constructor(enabled, listener) {
    this.#enabled = enabled;
    this.#listener = listener;
    if (!enabled) return;
    this.#channel = new BroadcastChannel("pointman-storage");
    this.#channel.onmessage = ({ data }) => this.follow(data);
  }

  /** @param {string} prefix */
  keys = (prefix) => [...this.texts.keys()].filter((key) => key.startsWith(prefix)).sort();

  /**
   * @param {string} key
   * @param {string | undefined} text
   */
  put(key, text) {
    if (this.texts.get(key) !== text) this.rewrite(key, text);
  }

  /**
   * @param {string} key
   * @param {string | undefined} text
   * @param known what is stored now
   */
  rewrite(key, text, known = this.texts.get(key)) {
    const replaces = [...(this.unsaved.get(key)?.replaces ?? []), known];
    this.unsaved.set(key, { text, replaces });
    this.#fresh = true;
    if (text === undefined) this.texts.delete(key);
    else this.texts.set(key, text);
  }

  /** @param {string[]} folders */
  async load(folders) {
    const wanted = folders.filter((folder) => !this.folders.has(folder));
    if (wanted.length) this.#take(wanted, await this.#read(wanted));
    for (const folder of wanted) this.folders.add(folder);
  }

  /** @param {string[]} prefixes of what another tab may have written */
  async follow(prefixes = [...this.folders]) {
    const loaded = prefixes.filter((prefix) => [...this.folders].some((folder) => prefix.startsWith(folder)));
    const found = await this.#read(loaded);
    this.#listener.beforeChange();
    if (this.#take(loaded, found)) this.#listener.changed();
  }

  /**
   * @param {string[]} prefixes
   * @returns {Promise<Map<string, string> | null>}
   */
  async #read(prefixes) {
    if (!this.#enabled) return null;
    try {
      this.#opened = await database();
      return await readAll(prefixes);
    } catch {
      return null; // The first write says so.
    }
  }

  /**
   * @param {string[]} prefixes
   * @param {Map<string, string> | null} found
   * @returns whether anything is different
   */
  #take(prefixes, found) {
    if (!found) return false;
    const keys = new Set([...prefixes.flatMap(this.keys), ...found.keys()]);
    const differing = [...keys].filter((key) => !this.unsaved.has(key) && found.get(key) !== this.texts.get(key));
    for (const key of differing) {
      const text = found.get(key);
      if (text === undefined) this.texts.delete(key);
      else this.texts.set(key, text);
    }
    return differing.length > 0;
  }

  /** Writes all that is unsaved, or none of it. That includes earlier writes, which may yet fail. */
  async commit() {
    if (!this.#enabled) this.unsaved.clear();
    if (!this.unsaved.size || !(this.#fresh || this.trouble)) return;
    this.#fresh = false;
    const writes = [...this.unsaved];
    try {
      // With no wait before it, the transaction is on its way even if the page is closing.
      const before = await this.#write(this.#opened ?? (await database()), writes);
      writes.forEach(([key, write], at) => this.#written(key, write, before[at]));
      this.#channel?.postMessage(writes.map(([key]) => key));
      this.#report("");
    } catch (error) {
      this.#opened = null;
      this.#report(/** @type {Error} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  /**
   * @param {import("idb").IDBPDatabase} opened
   * @param {[string, Write][]} writes
   * @returns {Promise<(string | undefined)[]>} what each record was before
   */
  async #write(opened, writes) {
    const transaction = opened.transaction(STORE, "readwrite");
    const { store } = transaction;
    // `done` has the cause of any failure, so the requests' own errors say nothing new.
    const quietly = (/** @type {Promise<any>} */ request) => request.catch(() => undefined);
    const before = writes.map(([key]) => quietly(store.get(key)));
    try {
      for (const [key, { text }] of writes) {
        quietly(text === undefined ? store.delete(key) : store.put(text, key));
        for (const { id, blob } of picturesIn(text ?? "")) quietly(store.put(blob, id));
      }
      transaction.commit();
    } catch (error) {
      quietly(transaction.done);
      transaction.abort();
      throw error;
    }
    await transaction.done;
    return Promise.all(before);
  }

  /**
   * @param {string} key
   * @param {Write} write
   * @param {string | undefined} before
   */
  #written(key, write, before) {
    if (this.unsaved.get(key) === write) this.unsaved.delete(key);
    if (write.text !== undefined && before !== write.text && !write.replaces.includes(before))
      this.#listener.overwrote(key, before);
  }

  /** @param {"" | "full" | "blocked"} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#listener.changed();
  }
}
