// Puts what Python drew in its place, for one size of square. The ground scales; tokens and labels
// keep a size that can be read.
/** @import { Box, Camera, Point } from "./camera.js" */
/** @import { Disc } from "./spacing.js" */
import { apart, boxAround, overlap } from "./camera.js";
import { leader, placeLabels, spread } from "./spacing.js";

/** @typedef {Disc & {element: HTMLElement, home: Point}} Token */
/** @typedef {{width: number, height: number}} Size */

const TOKEN_SHARE = 0.44;
const FALLEN_SHARE = 0.8;
const INSET = 6;
const DOOR_SIGN = 20;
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
export function move(element, x, y, scale = 1) {
  element.style.transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${scale})`;
}

export class Scene {
  /** By id, in pixels from the map's 0, 0. @type {Map<string, Token>} */
  tokens = new Map();
  /** @type {Map<string, Size>} */
  #labelSizes = new Map();
  /** The size of square that everything is placed for. */
  square = 1;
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
  }

  /** @param {Camera} camera */
  arrange({ square, x, y }) {
    const labels = this.all(".map-label");
    // Measured before anything moves, so that the browser lays the page out once at most.
    const sizes = labels.map((label) => this.#sizeOf(label));
    const scale = this.one(".map-settings");
    const corner = scale ? this.#sizeOf(scale) : { width: 0, height: 0 };
    this.square = square;
    this.#arrangeGround(square);
    this.#arrangeTokens(square);
    const arrowheads = this.#arrangeLines();
    const view = { left: -x, top: -y, right: this.size.width - x, bottom: this.size.height - y };
    const doors = this.#arrangeDoors(square).filter((door) => overlap(door, view));
    const underScale = { ...view, top: view.bottom - corner.height - INSET, right: view.left + corner.width + INSET };
    this.#arrangeLabels(labels, sizes, [...arrowheads, ...doors, underScale], view);
  }

  /** @param {HTMLElement[]} labels @param {Size[]} sizes @param {Box[]} taken @param {Box} view */
  #arrangeLabels(labels, sizes, taken, view) {
    const tokens = [...this.tokens.values()];
    const wanted = labels
      .map((element, index) => ({ ...sizes[index], element, at: this.#anchorOf(element), needed: isNeeded(element) }))
      .filter((label) => label.needed || this.#isPlain(label.element, label.width));
    for (const label of labels) label.style.visibility = "hidden";
    let leaders = "";
    const boxes = placeLabels(wanted, [...taken, ...tokens.map((token) => boxAround(token, 2 * token.radius))], view);
    boxes.forEach((box, index) => {
      if (!box) return;
      const { element, at } = wanted[index];
      element.style.visibility = "visible";
      move(element, box.left, box.top);
      if (at.radius) leaders += leader(at, box, tokens);
    });
    for (const stroke of this.all(".map-leaders path")) stroke.setAttribute("d", leaders);
  }

  /** A label would only confuse in a crowd, or over cover that is much smaller than it.
   * @param {HTMLElement} label @param {number} width */
  #isPlain({ dataset }, width) {
    if (dataset.span) return Number(dataset.span) * this.square > width / 2;
    const owner = this.#discAt(dataset.at);
    return !("home" in owner && hasGivenWay(owner));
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
    for (const ring of this.all(".map-ring")) {
      ring.setAttribute("r", String(Number(ring.dataset.radius) * square));
    }
  }

  /** @param {number} square @returns {Box[]} where the signs are */
  #arrangeDoors(square) {
    const shown = square >= SMALLEST_WITH_DOORS;
    const signs = this.all(".map-door").map((door) => {
      const { x, y } = placeOf(door);
      door.style.display = shown ? "" : "none";
      move(door, x * square, y * square);
      return boxAround({ x: x * square, y: y * square }, DOOR_SIGN);
    });
    return shown ? signs : [];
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
      if (hasGivenWay(token)) stems += `M${token.x} ${token.y}L${home.x} ${home.y}m-2 0h4`;
    }
    this.one(".map-stems").setAttribute("d", stems);
  }

  /** @returns {Box[]} where the heads of the arrows are, which labels keep off */
  #arrangeLines() {
    const head = this.smallestRadius * 0.6;
    const heads = [];
    for (const line of this.all(".map-line")) {
      const start = this.#discAt(line.dataset.at);
      const end = this.#discAt(line.dataset.end);
      const { path, neck } = arrow(start, end, head);
      heads.push(boxAround(neck, head));
      for (const stroke of line.children) stroke.setAttribute("d", path);
    }
    for (const ring of this.all(".map-ring")) {
      const { x, y } = this.#discAt(ring.dataset.at);
      ring.setAttribute("transform", `translate(${x} ${y})`);
    }
    return heads;
  }

  /** @param {HTMLElement} label */
  #anchorOf({ dataset }) {
    const start = this.#discAt(dataset.at);
    if (!dataset.end) return start;
    const end = this.#discAt(dataset.end);
    return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, radius: 0 };
  }

  /** @param place "x y" in squares, and then the id of the token there, if there is one
   * @returns {Token | (Point & {radius: number})} */
  #discAt(place = "") {
    const [x, y, id] = place.split(" ");
    const { square } = this;
    return this.tokens.get(id) ?? { x: Number(x) * square, y: Number(y) * square, radius: 0 };
  }
}

/** @param {HTMLElement} label */
const isNeeded = (label) => label.matches(".needed");

/** @param {Token} token */
const hasGivenWay = (token) => apart(token, token.home) > token.radius / 2;

/** From one disc's centre to the ring around another.
 * @param {Point} start @param {Point & {radius: number}} end @param {number} head */
function arrow(start, end, head) {
  const angle = Math.atan2(start.y - end.y, start.x - end.x);
  const back = (/** @type {Point} */ from, /** @type {number} */ length, turn = 0) => ({
    x: from.x + Math.cos(angle + turn) * length,
    y: from.y + Math.sin(angle + turn) * length,
  });
  const tip = back(end, end.radius * 1.3);
  const [left, right] = [back(tip, head, 0.5), back(tip, head, -0.5)];
  const path = `M${tip.x} ${tip.y}L${start.x} ${start.y}M${left.x} ${left.y}L${tip.x} ${tip.y}L${right.x} ${right.y}`;
  return { path, neck: back(tip, head / 2) };
}

/** One screenful, which slides by less than a square as the map pans. @param {Size} size @param {number} square */
function gridLines({ width, height }, square) {
  const [right, bottom] = [width + 2 * square, height + 2 * square];
  let path = "";
  for (let x = 0; x < right; x += square) path += `M${x.toFixed(1)} 0V${bottom}`;
  for (let y = 0; y < bottom; y += square) path += `M0 ${y.toFixed(1)}H${right}`;
  return path;
}
