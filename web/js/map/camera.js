// Which part of the map is in view. The map is measured in squares, and the screen in pixels.
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {"all" | "people" | "by-hand"} Framing */

const SMALLEST_SQUARE = 0.5;
const LARGEST_SQUARE = 400;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {Point} one @param {Point} other */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Box} box */
export const middle = (box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

/** @param {Point} centre @param {number} width @param {number} height @returns {Box} */
export const boxAround = ({ x, y }, width, height = width) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** @param {Box} box @param {number} by @returns {Box} */
export const inset = (box, by) => ({
  left: box.left + by,
  top: box.top + by,
  right: box.right - by,
  bottom: box.bottom - by,
});

/** @param {Box[]} boxes @returns {Box} */
export const enclosing = (boxes) => ({
  left: Math.min(...boxes.map((box) => box.left)),
  top: Math.min(...boxes.map((box) => box.top)),
  right: Math.max(...boxes.map((box) => box.right)),
  bottom: Math.max(...boxes.map((box) => box.bottom)),
});

/** @param {Box} one @param {Box} other */
export const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** @param {Box} box @param {Point} point */
export const holds = (box, { x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** The largest box that is left when part of one is covered. @param {Box} box @param {Box} cover */
export function uncovered(box, cover) {
  if (!overlap(box, cover)) return box;
  const area = (/** @type {Box} */ { left, top, right, bottom }) => (right - left) * (bottom - top);
  const sides = [{ top: cover.bottom }, { bottom: cover.top }, { left: cover.right }, { right: cover.left }];
  return sides.map((side) => ({ ...box, ...side })).sort((one, other) => area(other) - area(one))[0];
}

export class Camera {
  /** Pixels to a square. */
  square = 40;
  /** Where the map's 0, 0 is on screen. */
  x = 0;
  y = 0;
  /** What is kept in view through a resize, until someone pans or zooms. @type {Framing} */
  framing = "all";
  /** The picture that was last fitted. A new one is fitted afresh. @type {string | null} */
  fittedTo = null;
  /** Counts pans and zooms by hand. */
  gestures = 0;

  /** @param {Point} pixel */
  toMap({ x, y }) {
    return { x: (x - this.x) / this.square, y: (y - this.y) / this.square };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return { x: x * this.square + this.x, y: y * this.square + this.y };
  }

  /** @param {number} across @param {number} down */
  pan(across, down) {
    this.x += across;
    this.y += down;
    this.#movedByHand();
  }

  /** @param {number} factor @param {Point} pixel the point that stays still */
  zoom(factor, pixel) {
    const still = this.toMap(pixel);
    this.square = clamp(this.square * factor, SMALLEST_SQUARE, LARGEST_SQUARE);
    this.#put(still, pixel);
    this.#movedByHand();
  }

  /** @param {Box} squares @param {Box} pixels @param {number} largest */
  fit(squares, pixels, largest = LARGEST_SQUARE) {
    const across = (pixels.right - pixels.left) / (squares.right - squares.left);
    const down = (pixels.bottom - pixels.top) / (squares.bottom - squares.top);
    this.square = clamp(Math.min(across, down), SMALLEST_SQUARE, largest);
    this.#put(middle(squares), middle(pixels));
  }

  /** Pans no further than it takes to bring a point inside a box. @param {Point} point @param {Box} pixels */
  reveal(point, pixels) {
    const { x, y } = this.toScreen(point);
    this.#put(point, { x: clamp(x, pixels.left, pixels.right), y: clamp(y, pixels.top, pixels.bottom) });
  }

  #movedByHand() {
    this.framing = "by-hand";
    this.gestures++;
  }

  /** @param {Point} point @param {Point} pixel */
  #put(point, pixel) {
    this.x = pixel.x - point.x * this.square;
    this.y = pixel.y - point.y * this.square;
  }
}
