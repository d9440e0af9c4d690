// @ts-check
// Reads the scene as a table, and writes an outcome back into its items' metadata.
/** @import { Image } from "@owlbear-rodeo/sdk" */
/** @import { Entry, Outcome, Person, Table } from "../../tabletop/js/types" */
import OBR, { isImage } from "@owlbear-rodeo/sdk";
import { fogOf, placing } from "./fog.js";
import { changeSettings, everyone, KEY, settings } from "./room.js";

const SMALLEST = 0.1;

export const idOf = (/** @type {string} */ id) => id.toLowerCase();

/** An image's centre in the scene's pixels, and its sides in squares. */
function measure(/** @type {Image} */ item, /** @type {number} */ dpi) {
  const { image, grid, scale } = item;
  const ratio = dpi / grid.dpi;
  const middle = { x: (image.width / 2 - grid.offset.x) * ratio, y: (image.height / 2 - grid.offset.y) * ratio };
  const sides = [image.width * scale.x, image.height * scale.y].map((side) => Math.max(SMALLEST, Math.abs(side) / grid.dpi));
  const [width, height] = Math.round(item.rotation / 90) % 2 ? sides.reverse() : sides;
  return { centre: placing(item).transformPoint(middle), width, height };
}

/** @param {Person} [asker] by default, this player @returns {Promise<Table>} */
export async function read(asker) {
  if (!(await OBR.scene.isReady())) throw new Error("Pointman needs a scene to be open.");
  const [items, dpi, { parsed }, filled, metadata, permissions, room, people] = await Promise.all([
    OBR.scene.items.getItems(),
    OBR.scene.grid.getDpi(),
    OBR.scene.grid.getScale(),
    OBR.scene.fog.getFilled(),
    OBR.scene.getMetadata(),
    OBR.room.getPermissions(),
    settings(),
    everyone(),
  ]);
  const fogged = room.fog ? fogOf(items, filled) : () => false;
  const shared = permissions.includes("CHARACTER_UPDATE") && !permissions.includes("CHARACTER_OWNER_ONLY");
  const [reader] = people;

  /** @param {Image} item @returns {Entry} */
  function entry(item) {
    const { centre, width, height } = measure(item, dpi);
    const [id, kept, character] = [idOf(item.id), item.metadata[KEY] ?? null, item.layer === "CHARACTER"];
    const owner = people.find((one) => one.id === item.createdUserId);
    const adopted = Object(kept)[room.game]?.side === "friend";
    // An absent owner may be the GM, so only a present player's token is exempt from the fog.
    const known = character && (adopted || owner?.gm === false);
    const mine = item.createdUserId === (asker ?? reader).id;
    const name = item.text.plainText || item.name;
    return {
      place: { id, name, x: centre.x / dpi - 0.5, y: centre.y / dpi - 0.5, width, height },
      holder: id,
      kept,
      start: character ? { side: owner?.gm ? "foe" : "friend" } : {},
      hidden: !item.visible || (!known && fogged(centre)),
      owned: character && (mine || (shared && adopted && owner?.gm === true)),
    };
  }
  const on = (layer) => items.filter(isImage).filter((item) => item.layer === layer).map(entry);

  return {
    id: "scene",
    title: "",
    game: room.game,
    rulings: Object(room.rulings[room.game]),
    square: parsed.multiplier,
    unit: parsed.unit,
    reader,
    kept: metadata[KEY] ?? null,
    people: on("CHARACTER"),
    things: on("PROP"),
  };
}

/** @param {Outcome} outcome @param {Table} table */
export async function write({ writes, settings: changes }, table) {
  const kept = new Map(writes.map((one) => [one.holder, one.kept]));
  await OBR.scene.items.updateItems(
    (item) => kept.has(idOf(item.id)),
    (items) => items.forEach((item) => void (item.metadata[KEY] = kept.get(idOf(item.id)))),
  );
  if (kept.has("scene")) await OBR.scene.setMetadata({ [KEY]: kept.get("scene") });
  const { game, rulings } = changes?.[0] ?? {};
  if (game) await changeSettings({ game });
  if (rulings) await changeSettings({ rulings: { ...(await settings()).rulings, [table.game]: rulings } });
}
