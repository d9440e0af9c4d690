// Keeps tokens and labels off each other. Everything here is in pixels.
/** @import { Box, Point } from "./camera.js" */
import { boxAround, overlap } from "./camera.js";

/** @typedef {Point & {radius: number, fallen: boolean}} Disc */
/** @typedef {{at: Point & {radius: number}, width: number, height: number, needed: boolean}} Label */

const GAP = 3;
const MOST_PASSES = 120;
const GOLDEN_ANGLE = 2.39996;
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const CORNERS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * Moves discs until each can be read and tapped. The fallen give way to the living, and may lie
 * half under them.
 * @param {Disc[]} discs
 */
export function spread(discs) {
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let moved = false;
    for (let first = 0; first < discs.length; first++) {
      for (let second = first + 1; second < discs.length; second++) {
        moved = separate(discs[first], discs[second], second) || moved;
      }
    }
    if (!moved) return;
  }
}

/** @param {Disc} one @param {Disc} other @param {number} turn picks a way out for discs on one spot */
function separate(one, other, turn) {
  const alike = one.fallen === other.fallen;
  const wanted = alike ? one.radius + other.radius + GAP : Math.max(one.radius, other.radius) + 2 * GAP;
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
 * its owner gets null, unless it is needed: that one looks further off.
 * @param {Label[]} labels @param {Box[]} taken @returns {(Box | null)[]}
 */
export function placeLabels(labels, taken) {
  const boxes = [...taken];
  return labels.map((label) => {
    for (const box of places(label)) {
      if (boxes.some((other) => overlap(box, other))) continue;
      boxes.push(box);
      return box;
    }
    return null;
  });
}

/** @param {Label} label */
function* places({ at, width, height, needed }) {
  if (!at.radius) yield boxAround(at, width, height);
  const directions = needed ? [...SIDES, ...CORNERS] : SIDES;
  for (let step = 0; step < (needed ? 12 : 1); step++) {
    const reach = at.radius + 1 + (step * height) / 2;
    for (const [across, down] of directions) {
      const centre = { x: at.x + across * (reach + width / 2), y: at.y + down * (reach + height / 2) };
      yield boxAround(centre, width, height);
    }
  }
}
