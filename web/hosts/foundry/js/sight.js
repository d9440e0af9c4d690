// @ts-check
// What Foundry's walls hide. The canvas can only say so for the scene and the user in view.
/** @typedef {{x: number, y: number}} Point */

// Both were renamed in 14.
export const senses = () => Object(CONST).EDGE_SENSE_TYPES ?? CONST.WALL_SENSE_TYPES;
export const directions = () => Object(CONST).EDGE_DIRECTIONS ?? CONST.WALL_DIRECTIONS;

/** @param {WallDocument} wall */
export const endsOf = ({ c }) => [
  { x: c[0], y: c[1] },
  { x: c[2], y: c[3] },
];

/** A one-way wall doesn't count from the side that its direction names. */
function faces(/** @type {WallDocument} */ wall, /** @type {Point} */ eye) {
  const [a, b] = endsOf(wall);
  const { LEFT, RIGHT } = directions();
  return wall.dir !== (foundry.utils.orient2dFast(a, b, eye) < 0 ? LEFT : RIGHT);
}

/** @param {WallDocument} wall @param {Point} eye */
function distanceTo(wall, eye) {
  const [a, b] = endsOf(wall);
  const nearest = foundry.utils.closestPointToSegment(eye, a, b);
  return Math.hypot(nearest.x - eye.x, nearest.y - eye.y);
}

/** A window is seen through from near by, and its reverse from far off. */
function seenThrough(/** @type {WallDocument} */ wall, eye, /** @type {number} */ pixelsPerUnit) {
  const threshold = (wall.threshold.sight ?? 0) * pixelsPerUnit;
  if (!threshold) return false;
  if (wall.sight === senses().PROXIMITY) return distanceTo(wall, eye) < threshold;
  return wall.sight === senses().DISTANCE && distanceTo(wall, eye) > threshold;
}

/**
 * @param {Scene} scene
 * @param {WallDocument[]} walls all but the open doors
 * @param {Point[]} eyes
 * @returns {(point: Point) => boolean} whether any of the eyes sees a point
 */
export function sightFrom(scene, walls, eyes) {
  const pixelsPerUnit = scene.grid.size / scene.grid.distance;
  const views = eyes.map((eye) => ({
    eye,
    obstacles: walls
      .filter((wall) => wall.sight && faces(wall, eye) && !seenThrough(wall, eye, pixelsPerUnit))
      .map((wall) => ({ ends: endsOf(wall), terrain: wall.sight === senses().LIMITED })),
  }));
  return (point) =>
    views.some(({ eye, obstacles }) => {
      const crossed = obstacles.filter(({ ends: [a, b] }) => foundry.utils.lineSegmentIntersects(eye, point, a, b));
      // One terrain wall is seen past. A second is not.
      return crossed.length < 2 && crossed.every(({ terrain }) => terrain);
    });
}
