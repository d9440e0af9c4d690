// @ts-check
// Reads a scene as a table, and writes an outcome back into its flags. It uses documents, not
// the canvas, so the GM may be looking at another scene.
/** @import { Entry, Outcome, Table } from "../../tabletop/js/types" */
import { change, chosen, gamePlayed } from "./settings.js";
import { crossing, pieces } from "./walls.js";

/** @typedef {{scene?: string | null, level?: string}} Where */

/** Pointman's ids are in lower case. */
export const idOf = (/** @type {{id: string | null}} */ { id }) => String(id).toLowerCase();

/** The scene in view and, from Foundry 14, its level. @returns {Where} */
export const here = () => ({ scene: canvas.scene?.id, level: Object(canvas).level?.id });

function sceneAt(/** @type {Where} */ { scene }) {
  const found = scene && game.scenes.get(scene);
  if (!found) throw new Error("Pointman needs a scene to be in view.");
  return found;
}

// The board's whole numbers are the middles of squares.
const squares = (/** @type {Scene} */ scene, /** @type {number} */ x, /** @type {number} */ y) => ({
  x: x / scene.grid.size - 0.5,
  y: y / scene.grid.size - 0.5,
});

/** @param {Scene} scene @param {TokenDocument} token @param {User} asker @returns {Entry} */
function person(scene, token, asker) {
  // While a token glides to a new place, only its source says where that is.
  const { x, y, width, height, elevation } = token._source;
  const shape = /** @type {CONST.TOKEN_SHAPES} */ (token._source.shape);
  const centre = token.getCenterPoint({ x, y, width, height, elevation, shape });
  const friend = token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || token.hasPlayerOwner;
  return {
    place: { id: idOf(token), name: token.name, ...squares(scene, centre.x, centre.y), width, height },
    holder: idOf(token),
    kept: token.getFlag("pointman", "kept") ?? null,
    start: { side: friend ? "friend" : "foe" },
    hidden: token.hidden || !(game.user.isGM || token.isOwner || token.object?.isVisible),
    owned: token.testUserPermission(asker, "OWNER"),
  };
}

/** Whatever stops a body stands in a shot's way, so not an open door or a curtain. */
function wallsOf(/** @type {Scene} */ scene, /** @type {Where} */ { level }) {
  const { solid: wall, clear: fence, ...armor } = chosen(gamePlayed(), "walls");
  const { NORMAL } = Object(CONST).EDGE_SENSE_TYPES ?? CONST.WALL_SENSE_TYPES; // renamed in 14
  return scene.walls
    .filter((one) => Boolean(one.move) && !(one.door && one.ds === CONST.WALL_DOOR_STATES.OPEN))
    .filter((one) => !level || Object(one).includedInLevel(level))
    .map((one) => {
      const solid = one.sight === NORMAL;
      return {
        holder: idOf(one),
        a: squares(scene, one.c[0], one.c[1]),
        b: squares(scene, one.c[2], one.c[3]),
        solid,
        kept: one.getFlag("pointman", "kept") ?? null,
        start: { cover: solid ? wall : fence, ...armor },
      };
    });
}

/** @param {Where} where @param {User} asker @param {unknown} shooter an id @returns {Table} */
export function read(where, asker, shooter) {
  const [scene, played] = [sceneAt(where), gamePlayed()];
  const tokens = scene.tokens.filter((one) => !where.level || Object(one).level === where.level);
  const people = tokens.map((token) => person(scene, token, asker));
  const walls = wallsOf(scene, where);

  const eyes = people.filter((_, at) => tokens[at].hasPlayerOwner);
  if (game.user.isGM && scene.tokenVision && eyes.length) {
    const walled = (eye, one) => walls.some((wall) => wall.solid && crossing(wall, eye.place, one.place));
    for (const one of people) one.unseen = eyes.every((eye) => walled(eye, one));
  }

  // Zone cover is where one stands. For shotguns it depends on where the shot comes from.
  const from = people.find((one) => one.holder === shooter)?.place;
  return {
    id: `${scene.id} ${where.level ?? ""}`,
    title: scene.navName || (game.user.isGM ? scene.name : ""),
    game: played,
    rulings: chosen(played, "rulings"),
    square: scene.grid.distance,
    unit: scene.grid.units,
    reader: { id: game.user.id, gm: game.user.isGM },
    kept: scene.getFlag("pointman", "kept") ?? null,
    people,
    things: played === "zone" ? pieces(walls, people) : from ? pieces(walls, people, from) : [],
  };
}

/** @param {Outcome} outcome @param {Table} table @param {Where} where */
export async function write({ writes, settings }, table, where) {
  const scene = sceneAt(where);
  const kept = new Map(writes.map((one) => [one.holder, one.kept]));
  const flagged = (holder) => ({ flags: { pointman: { kept: kept.get(holder) } } });
  const updates = (/** @type {{id: string | null}[]} */ documents) =>
    documents.filter((one) => kept.has(idOf(one))).map((one) => ({ _id: one.id, ...flagged(idOf(one)) }));

  const [tokens, walls] = [updates(scene.tokens.contents), updates(scene.walls.contents)];
  if (tokens.length) await scene.updateEmbeddedDocuments("Token", tokens);
  if (walls.length) await scene.updateEmbeddedDocuments("Wall", walls);
  if (kept.has("scene")) await scene.update(flagged("scene"));
  if (settings) await change(table.game, settings[0]);
}
