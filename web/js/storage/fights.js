// Where a fight's records lie. What is in them is Python's business.
import { STORE, database, under } from "./database.js";

export const SUMMARIES = "campaign/fight/";

/** @param {string} id */
export const folderOf = (id) => `fight/${id}/`;

/**
 * The id of the fight whose head this is. A head lists a history's steps, and says which is the present.
 * @param {string} key
 */
export const fightOfHead = (key) => /^fight\/([^/]+)\/head$/.exec(key)?.[1];

/**
 * Keeps one version of a fight as a fight of its own. Doing it twice makes no third.
 * @param {import("./records.js").Records} records
 * @param {string} id
 * @param {Map<string, string>} version its folder and its summary
 */
export function keepAsCopy(records, id, version) {
  const folder = folderOf(id);
  const { steps, at } = JSON.parse(version.get(`${folder}head`) ?? "");
  const summary = JSON.parse(version.get(SUMMARIES + id) ?? "");
  const copy = `${steps[at]}-other`;
  for (const [key, text] of version) {
    if (key.startsWith(folder)) records.put(folderOf(copy) + key.slice(folder.length), text);
  }
  const title = `${summary.title.slice(0, 60)} (other version)`.toWellFormed();
  records.put(SUMMARIES + copy, JSON.stringify({ ...summary, title }));
}

/** @param {string[]} ids */
export async function eraseFights(ids) {
  const { store, done } = (await database()).transaction(STORE, "readwrite");
  await Promise.all([...ids.flatMap((id) => [store.delete(SUMMARIES + id), store.delete(under(folderOf(id)))]), done]);
}
