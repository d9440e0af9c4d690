// @ts-check
// Reads the places that systems.toml names off an actor. Nothing is ever written to one.
/** @import { Actor as ActorValues } from "../../tabletop/js/types" */
import { moduleFlags } from "./settings.js";

/** The table's entry for this world's game system, if it has one. */
export const systemPlayed = () => moduleFlags().systems.find(({ id }) => id === game.system.id) ?? null;

/** Some values, such as armor, are worked out when a sheet is prepared, and are in no export. */
function valuesAt(document, /** @type {string[]} */ paths) {
  const found = paths.map((path) => [path, foundry.utils.getProperty(document.system, path)]);
  return Object.fromEntries(found.filter(([, value]) => ["string", "number", "boolean"].includes(typeof value)));
}

/** @param {Actor} actor @returns {ActorValues | null} */
export function readActor(actor) {
  const system = systemPlayed();
  if (!system) return null;
  const items = actor.items.filter((item) => system.item_types.includes(item.type));
  return {
    values: valuesAt(actor, system.paths),
    items: items.map((item) => ({ name: item.name, values: valuesAt(item, system.item_paths) })),
  };
}
