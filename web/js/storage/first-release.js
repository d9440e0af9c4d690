// The first release kept everything in localStorage. It is copied once, and left there for older files.
import { SUMMARIES, folderOf } from "./fights.js";
import { forPython, parse, putSave } from "./outside.js";

const FIGHT = "pointman.fight.";

/** @returns {Record<string, string>} */
function oldStorage() {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

/**
 * A fight that an older file changes afterwards has another stamp, and so arrives as another fight.
 * @param {string} slot
 */
function labelOf(slot) {
  const [game, time, stamp, title] = (oldStorage()[`pointman.label.${slot}`] ?? "").split("\t");
  const changed = new Date(time?.replace(" ", "T")).toJSON() ?? "";
  return {
    id: `${slot}-${stamp ?? "unlabelled"}`,
    summary: { game, title: title || "Untitled", people: [], played: changed, changed },
  };
}

/**
 * @param {import("./records.js").Records} records
 * @param {string} slot
 */
function copyFight(records, slot) {
  const { id, summary } = labelOf(slot);
  if (records.texts.has(`campaign/copied/${id}`)) return;
  const text = oldStorage()[FIGHT + slot];
  try {
    const save = parse(text);
    Object.assign(summary, { game: save.fight.game, people: save.fight.people.map(({ name }) => name) });
    putSave(records, folderOf(id), save);
  } catch {
    records.put(`${folderOf(id)}damaged`, text);
  }
  records.put(SUMMARIES + id, forPython(summary));
  records.put(`campaign/copied/${id}`, "{}");
}

/**
 * @param {import("./records.js").Records} records
 * @param {string} scope
 * @param {string} folder where the scope's settings now lie
 */
function copySettings(records, scope, folder) {
  const text = oldStorage()[`pointman.widget.${scope}`];
  if (!text || records.texts.has(`${folder}copied`)) return;
  records.put(`${folder}copied`, "{}");
  try {
    const settings = parse(text);
    records.put(`${folder}first-release`, forPython(settings));
    for (const [game, kept] of Object.entries(settings)) {
      if (kept?.fight) records.put(`${folder}tab/fight/${game}`, JSON.stringify({ value: labelOf(kept.fight).id }));
    }
  } catch {
    records.put(`${folder}first-release`, "null"); // Python says that they are damaged.
  }
}

/**
 * @param {import("./records.js").Records} records
 * @param {string} scope
 * @param {string} folder
 */
export function copyFirstRelease(records, scope, folder) {
  for (const key of Object.keys(oldStorage())) {
    if (key.startsWith(FIGHT)) copyFight(records, key.slice(FIGHT.length));
  }
  copySettings(records, scope, folder);
}
