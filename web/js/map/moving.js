// A piece on its way to another square, by pointer or by keys. Python hears only where it lands.
/** @import { Point } from "./camera.js" */
/** @import { View } from "./view.js" */
import { boxOf, move, placeOf } from "./scene.js";

export class Move {
  /** Whole squares, so that a piece keeps its place within one. */
  steps = { x: 0, y: 0 };

  /** @param {View} view @param {HTMLElement} element */
  constructor(view, element) {
    this.view = view;
    this.element = element;
    this.id = element.dataset.piece ?? "";
    this.from = placeOf(element);
    const token = view.scene.tokens.get(this.id);
    const { square } = view.camera;
    /** Where it is drawn, which in a crowd is not where it stands. */
    this.drawnAt = token ? { x: token.x / square, y: token.y / square } : this.from;
  }

  /** False once a repaint has removed the piece or moved it. */
  stillHolds() {
    const { x, y } = placeOf(this.element);
    const same = this.element.isConnected && this.element.dataset.piece === this.id;
    return same && x === this.from.x && y === this.from.y;
  }

  /** @param {Point} point in squares */
  to(point) {
    const { view, from } = this;
    const { square } = view.camera;
    this.steps = { x: Math.round(point.x - from.x), y: Math.round(point.y - from.y) };
    const token = view.scene.tokens.get(this.id);
    if (token) {
      Object.assign(token, { x: point.x * square, y: point.y * square });
      this.element.style.willChange = "transform";
      this.element.style.zIndex = "9";
      move(this.element, token.x - token.radius, token.y - token.radius);
    }
    const { left, top, right, bottom } = boxOf(this.element);
    const landing = view.scene.one(".map-landing");
    landing.style.display = "block";
    landing.style.width = `${(right - left) * square}px`;
    landing.style.height = `${(bottom - top) * square}px`;
    move(landing, (left + this.steps.x) * square, (top + this.steps.y) * square);
  }

  /** Puts the piece back. The fight decides whether it moves. */
  end() {
    this.element.style.willChange = this.element.style.zIndex = "";
    this.view.scene.one(".map-landing").removeAttribute("style");
    this.view.draw();
  }

  /** @param {(message: unknown[]) => unknown} send */
  drop(send) {
    const { from, steps } = this;
    this.end();
    if (steps.x || steps.y) send(["map_move", this.id, from.x + steps.x, from.y + steps.y]);
  }
}
