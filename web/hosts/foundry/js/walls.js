// @ts-check
// Walls, as small pieces of cover at the places where they matter. Lengths are in squares.
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{holder: string, a: Point, b: Point, solid: boolean, kept: unknown, start: object}} Wall */
/** @import { Entry } from "../../tabletop/js/types" */

const SIZE = 0.3;

const apart = (/** @type {Point} */ p, /** @type {Point} */ q) => Math.hypot(p.x - q.x, p.y - q.y);
const along = (/** @type {Point} */ p, /** @type {Point} */ q, /** @type {number} */ share) => ({
  x: p.x + (q.x - p.x) * share,
  y: p.y + (q.y - p.y) * share,
});

/** Where the line between two points meets a wall, if it does. */
export function crossing(/** @type {Wall} */ { a, b }, /** @type {Point} */ from, /** @type {Point} */ to) {
  const side = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  const [near, far] = [side(a, b, from), side(a, b, to)];
  // A wall's very end counts, or a shot would slip through the joint between two.
  if (near * far >= 0 || side(from, to, a) * side(from, to, b) > 0) return null;
  return along(from, to, near / (near - far));
}

/** The point of a wall that is nearest to a token, if it is close enough to be worth a piece. */
function beside(/** @type {Wall} */ { a, b }, /** @type {Entry["place"]} */ token) {
  const share = ((token.x - a.x) * (b.x - a.x) + (token.y - a.y) * (b.y - a.y)) / apart(a, b) ** 2;
  const point = along(a, b, Math.min(1, Math.max(0, share || 0)));
  return apart(point, token) < Math.max(token.width, token.height) ? point : null;
}

/**
 * For each token, the nearest wall of each quality: on the line from `shooter` if one is given,
 * and otherwise beside it. The engine decides what each piece does.
 * @param {Wall[]} walls @param {Entry[]} people @param {Point} [shooter]
 * @returns {Entry[]}
 */
export function pieces(walls, people, shooter) {
  // The nearest go first, in case there are more than a board holds.
  const order = (/** @type {Entry} */ one) => (shooter ? apart(one.place, shooter) : 0);
  return [...people].sort((p, q) => order(p) - order(q)).flatMap(({ place, hidden }) => {
    const nearest = new Map();
    for (const wall of walls) {
      const point = shooter ? crossing(wall, shooter, place) : beside(wall, place);
      if (!point) continue;
      const quality = JSON.stringify([wall.start, wall.kept]);
      const known = nearest.get(quality);
      if (!known || apart(point, place) < apart(known.point, place)) nearest.set(quality, { wall, point });
    }
    return [...nearest.values()].map(({ wall: { holder, solid, kept, start }, point }) => {
      const [id, name] = [`wall-${holder}-${place.id}`, solid ? "Wall" : "Fence"];
      return { place: { id, name, ...point, width: SIZE, height: SIZE }, holder, kept, start, hidden };
    });
  });
}
