// The keyboard on the map. Arrows carry a piece, and nothing happens to it until Enter.
/** @import { Pointers } from "./pointers.js" */
/** @import { View } from "./view.js" */
import { middle } from "./camera.js";
import { Move } from "./moving.js";
import { tapOn } from "./pointers.js";
import { placeOf } from "./scene.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN = 60;
const ZOOM = 1.4;

/** What the buttons over the map and their keys do. @type {Record<string, (view: View) => void>} */
export const CAMERA = {
  in: (view) => view.camera.zoom(ZOOM, middle(view.clearBox())),
  out: (view) => view.camera.zoom(1 / ZOOM, middle(view.clearBox())),
  fit: (view) => view.fit("all"),
  people: (view) => view.fit("people"),
};
/** @type {Record<string, string>} */
const CAMERA_KEYS = { "+": "in", "=": "in", "-": "out", 0: "fit", 9: "people" };

export class Keys {
  /** @type {Move | null} */
  #move = null;

  /** @param {View} view @param {Pointers} pointers @param {(message: unknown[]) => unknown} send */
  constructor(view, pointers, send) {
    this.view = view;
    this.pointers = pointers;
    this.send = send;
    const { element } = view;
    element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#take(event.key, pieceOf(event))) return;
      event.preventDefault();
      event.stopPropagation();
    });
    element.parentElement?.addEventListener("keydown", (event) => {
      const isTyping = /** @type {Element} */ (event.target).matches("input:is([type=text], [type=number])");
      if (event.key !== "Escape" || isTyping || !element.parentElement?.querySelector(".map-card")) return;
      event.preventDefault();
      send(["map_done"]);
    });
    element.addEventListener("focusin", (event) => {
      const piece = pieceOf(event);
      if (piece?.matches(":focus-visible") && !pointers.busy) view.reveal(placeOf(piece));
    });
    for (const type of ["focusout", "pointerdown"]) element.addEventListener(type, () => this.#cancel());
    // A screen reader's click comes with no pointer.
    element.addEventListener("click", (event) => {
      const piece = pieceOf(event);
      if (piece && !event.detail) send(tapOn(piece));
    });
  }

  painted() {
    if (this.#move?.stillHolds()) this.#carry(this.#move, 0, 0);
    else this.#cancel();
  }

  #cancel() {
    this.#move?.end();
    this.#move = null;
    this.#say("");
  }

  /** @param {string} text */
  #say(text) {
    const status = this.view.scene.one(".map-status");
    if (status.textContent !== text) status.textContent = text;
  }

  /** Whether the key was the map's. @param {string} key @param {HTMLElement | null} piece */
  #take(key, piece) {
    const { view, pointers } = this;
    if (pointers.busy) {
      if (key === "Escape") pointers.cancel();
      return true;
    }
    if (key in CAMERA_KEYS) {
      this.#cancel();
      CAMERA[CAMERA_KEYS[key]](view);
      view.draw();
    } else if (key in ARROWS) this.#arrow(...ARROWS[key], piece);
    else if (key === "Escape" && this.#move) this.#cancel();
    else if (piece && (key === "Enter" || key === " ")) this.#enter(piece);
    else if (key === "Delete" || key === "Backspace") this.#remove(piece);
    else return false;
    return true;
  }

  /** @param {number} across @param {number} down @param {HTMLElement | null} piece */
  #arrow(across, down, piece) {
    const { view } = this;
    if (piece?.dataset.piece) {
      this.#move ??= new Move(view, piece);
      this.#carry(this.#move, across, down);
    } else {
      view.camera.pan(-across * PAN, -down * PAN);
      view.draw();
    }
  }

  /** @param {Move} move @param {number} across @param {number} down */
  #carry(move, across, down) {
    const steps = { x: move.steps.x + across, y: move.steps.y + down };
    const point = { x: move.from.x + steps.x, y: move.from.y + steps.y };
    this.view.reveal(point);
    move.to(point);
    const sideways = steps.x ? [`${Math.abs(steps.x)} ${steps.x < 0 ? "left" : "right"}`] : [];
    const upright = steps.y ? [`${Math.abs(steps.y)} ${steps.y < 0 ? "up" : "down"}`] : [];
    this.#say(`${[...sideways, ...upright].join(", ") || "No move"}. Enter moves; Escape cancels.`);
  }

  /** With the focus on no piece, it is the wall that is picked. @param {HTMLElement | null} piece */
  #remove(piece) {
    this.#cancel();
    this.view.element.focus({ preventScroll: true });
    this.send(["map_remove", piece?.dataset.piece ?? piece?.dataset.door ?? ""]);
  }

  /** @param {HTMLElement} piece */
  #enter(piece) {
    const move = this.#move;
    this.#cancel();
    if (move) move.drop(this.send);
    else this.send(tapOn(piece));
  }
}

/** @param {Event} event @returns {HTMLElement | null} */
function pieceOf({ target }) {
  return /** @type {HTMLElement} */ (target).closest("[data-piece], [data-door]");
}
