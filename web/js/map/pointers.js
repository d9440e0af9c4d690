// Fingers and mice on the map: a tap, a drag, a drawn shape, a pan or a pinch.
/** @import { Point } from "./camera.js" */
/** @import { View } from "./view.js" */
import { apart, middle } from "./camera.js";
import { Move } from "./moving.js";

/** @typedef {{follow(pixel: Point): void, finish(pixel: Point): void, cancel(): void, move?: Move}} Drag */

/** Pixels that a tap may wander. */
const SLIP = 12;
const SNAP = 9;

export class Pointers {
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** What the first pointer pressed, until it is lifted or a second one makes it a pinch.
   * @type {{pixel: Point, piece?: HTMLElement, drag?: Drag} | null} */
  #press = null;

  /** @param {View} view @param {(message: unknown[]) => unknown} send */
  constructor(view, send) {
    this.view = view;
    this.send = send;
    const { element } = view;
    element.addEventListener("pointerdown", (event) => this.#pressed(event));
    element.addEventListener("pointermove", (event) => this.#moved(event));
    element.addEventListener("pointerup", (event) => this.#lifted(event));
    element.addEventListener("lostpointercapture", (event) => {
      if (event.target === element && this.#down.delete(event.pointerId)) this.cancel();
    });
    // A tap may open a sheet under the finger, and the click that follows would press a button there.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    element.addEventListener("wheel", (event) => this.#wheeled(event), { passive: false });
  }

  get busy() {
    return this.#down.size > 0;
  }

  cancel() {
    this.#press?.drag?.cancel();
    this.#press = null;
  }

  painted() {
    const drag = this.#press?.drag;
    if (drag?.move?.stillHolds() === false) this.cancel();
    else for (const pixel of this.#down.values()) drag?.follow(pixel);
  }

  /** "box" or "line" while drawing, "point" while pointing at places, and "" otherwise. */
  get #shape() {
    return this.view.scene.settings.shape;
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    const { view } = this;
    if (event.button > 1) return;
    if (!this.busy) view.rest();
    const pixel = view.pixelOf(event);
    view.element.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, pixel);
    this.cancel();
    if (this.#down.size > 1 || event.button) return;
    const under = /** @type {HTMLElement} */ (event.target);
    const other = /** @type {HTMLElement | null} */ (under.closest("[data-piece], [data-door]"));
    const door = other?.matches("[data-door]") ? other : undefined;
    const thing = other?.matches(".map-thing") ? other : undefined;
    this.#press = { pixel, piece: door ?? view.tokenAt(pixel)?.element ?? thing };
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const was = this.#down.get(event.pointerId);
    if (!was) return;
    const pixel = this.view.pixelOf(event);
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    const press = this.#press;
    this.#down.set(event.pointerId, pixel);
    if (press) {
      if (apart(pixel, press.pixel) > SLIP) press.drag ??= this.#dragFrom(press.pixel, press.piece);
      press.drag?.follow(pixel);
      return;
    }
    const { camera } = this.view;
    camera.pan((pixel.x - was.x) / this.#down.size, (pixel.y - was.y) / this.#down.size);
    if (other) {
      const between = middle({ left: pixel.x, top: pixel.y, right: other.x, bottom: other.y });
      camera.zoom(Math.max(SLIP, apart(pixel, other)) / Math.max(SLIP, apart(was, other)), between);
    }
    this.view.glide();
  }

  /** @param {PointerEvent} event */
  #lifted(event) {
    const press = this.#press;
    if (!this.#down.delete(event.pointerId)) return;
    if (!press) return this.view.rest();
    this.#press = null;
    if (press.drag) press.drag.finish(this.view.pixelOf(event));
    else this.#tap(press.pixel, this.#shape ? undefined : press.piece);
  }

  /** @param {Point} pixel @param {HTMLElement} [piece] */
  #tap(pixel, piece) {
    const { camera } = this.view;
    const { x, y } = camera.toMap(pixel);
    (piece ?? this.view.element).focus({ preventScroll: true });
    // A wall may run over a piece of cover, and only Python knows where the walls are.
    if (piece && !piece.matches(".map-thing")) this.send(tapOn(piece));
    else this.send(["map_point", x, y, SLIP / camera.square, piece?.dataset.piece ?? ""]);
  }

  /** @param {Point} start @param {HTMLElement} [piece] @returns {Drag} */
  #dragFrom(start, piece) {
    const shape = this.#shape;
    if (shape === "box" || shape === "line") return sketch(this.view, start, shape, this.send);
    // Cover moves only once it is picked, or there would be nowhere to pan from indoors.
    if (!shape && piece?.matches(".map-token, .map-thing.picked")) return carry(this.view, start, piece, this.send);
    return pan(this.view, start);
  }

  /** @param {WheelEvent} event */
  #wheeled(event) {
    const { view } = this;
    // Inside someone else's page, the wheel scrolls that page until the map is in use.
    const alone = parent === window && view.element.getRootNode() === document;
    if (!(alone || event.ctrlKey || view.element.matches(":focus-within"))) return;
    event.preventDefault();
    this.cancel();
    const pixels = event.deltaMode ? event.deltaY * 30 : event.deltaY;
    const change = Math.min(0.25, Math.abs(pixels) / (event.ctrlKey ? 100 : 500));
    view.camera.zoom(Math.exp(-Math.sign(pixels) * change), view.pixelOf(event));
    view.glide();
  }
}

/** @param {HTMLElement} piece */
export function tapOn({ dataset }) {
  return dataset.door ? ["map_door", dataset.door] : ["map_tap", dataset.piece];
}

/** @param {View} view @param {Point} start @returns {Drag} */
function pan(view, start) {
  let last = start;
  return {
    follow(pixel) {
      view.camera.pan(pixel.x - last.x, pixel.y - last.y);
      view.glide();
      last = pixel;
    },
    finish: () => view.rest(),
    cancel() {},
  };
}

/** @param {View} view @param {Point} start @param {HTMLElement} piece @param {Pointers["send"]} send @returns {Drag} */
function carry(view, start, piece, send) {
  const move = new Move(view, piece);
  const held = view.camera.toMap(start);
  return {
    move,
    follow(pixel) {
      const { x, y } = view.camera.toMap(pixel);
      move.to({ x: move.drawnAt.x + x - held.x, y: move.drawnAt.y + y - held.y });
    },
    // Brought back to where it was picked up, it has not moved, even if it was drawn off its square.
    finish: (pixel) => (apart(pixel, start) > SLIP ? move.drop(send) : move.end()),
    cancel: () => move.end(),
  };
}

/** @param {View} view @param {Point} start @param {"box" | "line"} shape @param {Pointers["send"]} send @returns {Drag} */
function sketch(view, start, shape, send) {
  const { camera } = view;
  const path = view.scene.one(".map-sketch");

  /** A box keeps to half squares. A line's end is free, unless it is near a corner of the grid. @param {Point} pixel */
  function snapped(pixel) {
    const point = camera.toMap(pixel);
    if (shape === "box") return { x: Math.round(point.x * 2) / 2, y: Math.round(point.y * 2) / 2 };
    const corner = { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 };
    return apart(point, corner) < Math.min(0.3, SNAP / camera.square) ? corner : point;
  }

  const from = snapped(start);
  const cancel = () => path.removeAttribute("d");
  return {
    follow(pixel) {
      const { x, y } = snapped(pixel);
      const rest = shape === "box" ? `H${x}V${y}H${from.x}Z` : `L${x} ${y}`;
      path.setAttribute("d", `M${from.x} ${from.y}${rest}`);
    },
    finish(pixel) {
      const { x, y } = snapped(pixel);
      cancel();
      send(["map_draw", from.x, from.y, x, y, SNAP / camera.square]);
    },
    cancel,
  };
}
