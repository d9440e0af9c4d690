// Keeps tokens and labels off each other. Everything here is in pixels.
/** @import { Box, Point } from "./camera.js" */
import { apart, boxAround, clamp, holds, overlap } from "./camera.js";

/** @typedef {Point & {radius: number, fallen: boolean}} Disc */
/** @typedef {{at: Point & {radius: number}, width: number, height: number, needed: boolean}} Label */

const GAP = 3;
const GROWTH_STEPS = 20;
const PASSES_A_STEP = 3;
const MOST_PASSES = 80;
const GOLDEN_ANGLE = 2.39996;
const FURTHEST_STEP = 12;

/**
 * Moves discs until each can be read and tapped. They grow little by little, so that a crowd keeps
 * its shape. The fallen give way to the living, and may lie half under them.
 * @param {Disc[]} discs
 */
export function spread(discs) {
  for (let step = 1; step <= GROWTH_STEPS; step++) {
    const passes = step < GROWTH_STEPS ? PASSES_A_STEP : MOST_PASSES;
    for (let pass = 0; pass < passes; pass++) if (!separateAll(discs, step / GROWTH_STEPS)) break;
  }
}

/** @param {Disc[]} discs @param {number} grown */
function separateAll(discs, grown) {
  let moved = false;
  for (let first = 0; first < discs.length; first++) {
    for (let second = first + 1; second < discs.length; second++) {
      moved = separate(discs[first], discs[second], grown, second) || moved;
    }
  }
  return moved;
}

/** @param {Disc} one @param {Disc} other @param {number} grown @param {number} turn picks a way out for discs on one spot */
function separate(one, other, grown, turn) {
  const alike = one.fallen === other.fallen;
  const wanted = grown * (alike ? one.radius + other.radius + GAP : Math.max(one.radius, other.radius) + 2 * GAP);
  const across = other.x - one.x;
  const down = other.y - one.y;
  if (across * across + down * down >= (wanted - 0.5) ** 2) return false;
  const between = Math.hypot(across, down);
  const angle = between ? Math.atan2(down, across) : turn * GOLDEN_ANGLE;
  const x = Math.cos(angle) * (wanted - between);
  const y = Math.sin(angle) * (wanted - between);
  let share = 0.5;
  if (!alike) share = one.fallen ? 1 : 0;
  one.x -= x * share;
  one.y -= y * share;
  other.x += x * (1 - share);
  other.y += y * (1 - share);
  return true;
}

/**
 * A box for each label, in order, clear of `taken` and of each other. One that has no room beside
 * its owner gets null, unless it is needed: that one looks further off. While its owner is in
 * `view`, so is all of the label.
 * @param {Label[]} labels @param {Box[]} taken @param {Box} view @returns {(Box | null)[]}
 */
export function placeLabels(labels, taken, view) {
  const boxes = [...taken];
  return labels.map((label) => {
    const seen = holds(view, label.at);
    for (const box of places(label)) {
      const cut = box.left < view.left || box.right > view.right || box.top < view.top || box.bottom > view.bottom;
      if ((seen && cut) || boxes.some((other) => overlap(box, other))) continue;
      boxes.push(box);
      return box;
    }
    return null;
  });
}

/** Below, above and beside, and then below and above but slid to one side. @param {Label} label */
function* places({ at, width, height, needed }) {
  if (!at.radius) yield boxAround(at, width, height);
  for (let step = 0; step < (needed ? FURTHEST_STEP : 1); step++) {
    const reach = at.radius + GAP + (step * height) / 2;
    const [across, down] = [reach + width / 2, reach + height / 2];
    const slide = Math.max(0, width / 2 - at.radius) + (step * height) / 2;
    const [sideways, upright] = [
      [0, 0, across, -across, slide, -slide, slide, -slide],
      [down, -down, 0, 0, down, down, -down, -down],
    ];
    for (const [index, x] of sideways.entries())
      yield boxAround({ x: at.x + x, y: at.y + upright[index] }, width, height);
  }
}

/** A line from a token's edge to its label, unless it is plain whose that is.
 * @param {Label["at"]} owner @param {Box} box @param {Disc[]} discs */
export function leader(owner, box, discs) {
  const nearestTo = (/** @type {Point} */ { x, y }) => ({
    x: clamp(x, box.left, box.right),
    y: clamp(y, box.top, box.bottom),
  });
  const isBeside = (/** @type {Label["at"]} */ disc) => apart(disc, nearestTo(disc)) < disc.radius + 4 * GAP;
  if (isBeside(owner) && discs.filter(isBeside).length === 1) return "";
  const end = nearestTo(owner);
  const share = (0.9 * owner.radius) / apart(owner, end);
  return `M${owner.x + (end.x - owner.x) * share} ${owner.y + (end.y - owner.y) * share}L${end.x} ${end.y}`;
}
