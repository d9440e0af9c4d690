// The map's picture. Python knows it only by an id.
/** @import { Scene } from "./scene.js" */

export class Picture {
  #id = "";
  #address = "";

  /** @param {(id: string) => Promise<Blob | undefined>} load */
  constructor(load) {
    this.load = load;
  }

  /** @param {Scene} scene */
  async show(scene) {
    const id = scene.one(".map-picture")?.dataset.picture;
    if (!id) return;
    if (id !== this.#id) {
      URL.revokeObjectURL(this.#address);
      [this.#id, this.#address] = [id, ""];
      const blob = await this.load(id);
      if (id !== this.#id) return;
      if (blob) this.#address = URL.createObjectURL(blob);
      else this.#id = ""; // It may yet arrive.
    }
    const image = /** @type {HTMLImageElement | null} */ (scene.one(".map-picture"));
    if (this.#address && image?.dataset.picture === id && image.src !== this.#address) image.src = this.#address;
  }
}
