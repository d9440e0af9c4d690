// Puts what Python drew in its place, for one size of square. The ground scales; tokens and labels
// keep a size that can be read.
/** @import { Camera, Point } from "./camera.js" */
/** @import { Disc } from "./spacing.js" */
import { apart, boxAround } from "./camera.js";
import { leader, placeLabels, spread } from "./spacing.js";

/** @typedef {Disc & {element: HTMLElement, home: Point}} Token */
/** @typedef {{width: number, height: number}} Size */

const TOKEN_SHARE = 0.44;
const FALLEN_SHARE = 0.8;
const SMALLEST_GRID = 7;
const SMALLEST_WITH_DOORS = 14;

/** Where an element stands, in squares. @param {HTMLElement | SVGElement} element */
export const placeOf = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) });

/** @param {HTMLElement | SVGElement} element */
export function boxOf(element) {
  const { width, height = width } = element.dataset;
  return boxAround(placeOf(element), Number(width), Number(height));
}

/** @param {HTMLElement} element @param {number} x @param {number} y */
export function move(element, x, y) {
  element.style.transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`;
}

export class Scene {
  /** By id, in pixels from the map's 0, 0. @type {Map<string, Token>} */
  tokens = new Map();
  /** @type {Map<string, Size>} */
  #labelSizes = new Map();
  /** The size of square that everything is placed for. */
  square = 0;
  size = { width: 0, height: 0 };
  smallestRadius = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {string} selector */
  one(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }

  /** @param {string} selector */
  all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(selector)]);
  }

  /** What Python says of the map as a whole. */
  get settings() {
    return this.one(".map-settings")?.dataset ?? {};
  }

  /** The stylesheet sizes tokens and labels together, and makes both larger on a TV. */
  measure() {
    this.size = { width: this.element.offsetWidth, height: this.element.offsetHeight };
    this.smallestRadius = parseFloat(getComputedStyle(this.element).fontSize) * 1.25;
    this.#labelSizes.clear();
    this.forget();
  }

  /** The markup or the view has changed, so the next draw lays everything out. */
  forget() {
    this.square = 0;
  }

  /** @param {Camera} camera */
  arrange({ square, x, y }) {
    if (square === this.square) return;
    const labels = this.all(".map-label");
    // Measured before anything moves, so that the browser lays the page out once at most.
    const sizes = labels.map((label) => this.#sizeOf(label));
    this.square = square;
    this.#arrangeGround(square);
    this.#arrangeTokens(square);
    this.#arrangeLines();
    const taken = [...this.tokens.values()].map((token) => boxAround(token, 2 * token.radius));
    const wanted = labels.map((label, index) => ({
      ...sizes[index],
      at: this.#anchorOf(label),
      needed: label.matches(".needed"),
    }));
    const view = { left: -x, top: -y, right: this.size.width - x, bottom: this.size.height - y };
    let leaders = "";
    placeLabels(wanted, taken, view).forEach((box, index) => {
      labels[index].style.visibility = box ? "visible" : "hidden";
      if (box) move(labels[index], box.left, box.top);
      if (box && wanted[index].at.radius) leaders += leader(wanted[index].at, box);
    });
    for (const stroke of this.all(".map-leaders path")) stroke.setAttribute("d", leaders);
  }

  /** @param {HTMLElement} label */
  #sizeOf(label) {
    const key = label.className + label.innerHTML;
    const size = this.#labelSizes.get(key) ?? { width: label.offsetWidth, height: label.offsetHeight };
    if (size.width) this.#labelSizes.set(key, size);
    return size;
  }

  /** @param {number} square */
  #arrangeGround(square) {
    const gridded = square >= SMALLEST_GRID && !this.one(".map-picture.no-grid");
    this.one(".map-grid path").setAttribute("d", gridded ? gridLines(this.size, square) : "");
    for (const scaled of this.all(".map-scaled")) scaled.setAttribute("transform", `scale(${square})`);
    for (const picture of this.all(".map-picture")) {
      const { left, top, right, bottom } = boxOf(picture);
      picture.style.width = `${(right - left) * square}px`;
      picture.style.height = `${(bottom - top) * square}px`;
      move(picture, left * square, top * square);
    }
    for (const door of this.all(".map-door")) {
      const { x, y } = placeOf(door);
      door.style.display = square < SMALLEST_WITH_DOORS ? "none" : "";
      move(door, x * square, y * square);
    }
    for (const ring of this.all(".map-ring")) {
      ring.setAttribute("r", String(Number(ring.dataset.radius) * square));
    }
  }

  /** @param {number} square */
  #arrangeTokens(square) {
    this.tokens.clear();
    for (const element of this.all(".map-token")) {
      const { x, y } = placeOf(element);
      const home = { x: x * square, y: y * square };
      const fallen = element.matches(".fallen");
      const full = Math.max(this.smallestRadius, Number(element.dataset.width) * square * TOKEN_SHARE);
      const radius = fallen ? full * FALLEN_SHARE : full;
      this.tokens.set(element.dataset.piece ?? "", { ...home, home, radius, fallen, element });
    }
    spread([...this.tokens.values()]);
    let stems = "";
    for (const token of this.tokens.values()) {
      const { element, home, radius } = token;
      element.style.width = element.style.height = `${2 * radius}px`;
      move(element, token.x - radius, token.y - radius);
      // A token that has given way points back at where it really stands.
      if (apart(token, home) > radius / 2) stems += `M${token.x} ${token.y}L${home.x} ${home.y}m-2 0h4`;
    }
    this.one(".map-stems").setAttribute("d", stems);
  }

  #arrangeLines() {
    for (const line of this.all(".map-line")) {
      const start = this.#discAt(line.dataset.at);
      const end = this.#discAt(line.dataset.end);
      const path = arrow(start, end);
      for (const stroke of line.children) stroke.setAttribute("d", path);
    }
    for (const ring of this.all(".map-ring")) {
      const { x, y } = this.#discAt(ring.dataset.at);
      ring.setAttribute("transform", `translate(${x} ${y})`);
    }
  }

  /** @param {HTMLElement} label */
  #anchorOf({ dataset }) {
    const start = this.#discAt(dataset.at);
    if (!dataset.end) return start;
    const end = this.#discAt(dataset.end);
    return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, radius: 0 };
  }

  /** @param place "x y" in squares, and then the id of the token there, if there is one */
  #discAt(place = "") {
    const [x, y, id] = place.split(" ");
    const { square } = this;
    return this.tokens.get(id) ?? { x: Number(x) * square, y: Number(y) * square, radius: 0 };
  }
}

/** A path from one disc's centre to another's edge. @param {Point} start @param {Point & {radius: number}} end */
function arrow(start, end) {
  const angle = Math.atan2(start.y - end.y, start.x - end.x);
  const back = (/** @type {Point} */ from, /** @type {number} */ length, turn = 0) => ({
    x: from.x + Math.cos(angle + turn) * length,
    y: from.y + Math.sin(angle + turn) * length,
  });
  const tip = back(end, end.radius + 3);
  const [left, right] = [back(tip, 9, 0.5), back(tip, 9, -0.5)];
  return `M${tip.x} ${tip.y}L${start.x} ${start.y}M${left.x} ${left.y}L${tip.x} ${tip.y}L${right.x} ${right.y}`;
}

/** One screenful, which slides by less than a square as the map pans. @param {Size} size @param {number} square */
function gridLines({ width, height }, square) {
  const [right, bottom] = [width + 2 * square, height + 2 * square];
  let path = "";
  for (let x = 0; x < right; x += square) path += `M${x.toFixed(1)} 0V${bottom}`;
  for (let y = 0; y < bottom; y += square) path += `M0 ${y.toFixed(1)}H${right}`;
  return path;
}
