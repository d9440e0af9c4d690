// The referee's end of the link to the players' window. That window keeps asking its opener, which
// needs no server, works from a file, and finds the link again when either of them reloads.
/** @import { Box, Framing } from "./camera.js" */
/** @import { View } from "./view.js" */
import { loadPicture, pictureIds } from "../storage/pictures.js";

/** @typedef {{game: string, theme: string, regions: Record<string, string>}} Screen */
/** @typedef {{framing: Framing, box?: Box}} Sight */
/** @typedef {{hello?: "empty" | "showing", screen?: Screen, sight?: Sight, picture?: {id: string, blob?: Blob}}} Note */

export const PLAYERS_HASH = "#players";

// A page that was opened from a file, or in a sandbox, has no origin to name.
const NAMELESS = ["null", "file://"];
const nameless = NAMELESS.includes(window.origin);

/** @param {Window} to @param {Note} note */
export function post(to, note) {
  to.postMessage({ pointmanPlayers: note }, nameless ? "*" : "/");
}

/** @param {MessageEvent} event @returns {Note | undefined} */
export function heard(event) {
  const ours = nameless ? NAMELESS.includes(event.origin) : event.origin === window.origin;
  return ours ? event.data?.pointmanPlayers : undefined;
}

export class PlayersLink {
  /** @type {Window | null} */
  #window = null;
  #connected = false;
  /** @type {Record<string, string>} */
  #regions = {};
  /** @type {Sight} */
  #sight = { framing: "all" };
  #followed = "";

  /** @param {HTMLElement} root @param {(message: unknown[]) => unknown} send */
  constructor(root, send) {
    this.send = send;
    addEventListener("message", (event) => {
      const hello = heard(event)?.hello;
      const source = /** @type {Window | null} */ (event.source);
      if (!hello || source?.opener !== window) return;
      if (source !== this.#window || hello === "empty") this.#connected = false;
      this.#window = source;
      post(source, { sight: this.#sight });
      if (!this.#connected && root.querySelector(".board")) send(["players"]);
    });
  }

  open() {
    if (this.#window && !this.#window.closed) return this.#window.focus();
    const address = location.href.split("#")[0] + PLAYERS_HASH;
    // Named, so that a double click opens one window.
    if (!open(address, "pointman-players", "popup,width=1280,height=720")) {
      this.send(["tell", "The browser blocked the players' window. Allow pop-ups for this page."]);
    }
  }

  /** @param {string} region @param {string} html */
  paint(region, html) {
    this.#regions[region] = html;
  }

  /** Sends what was painted, and says whether the window is still open. @param {string} game @param {string} theme */
  painted(game, theme) {
    const [to, regions] = [this.#window, this.#regions];
    this.#regions = {};
    if (!to || to.closed) return false;
    post(to, { screen: { game, theme, regions } });
    for (const id of pictureIds([regions["map-picture"] ?? ""])) {
      loadPicture(id).then((blob) => post(to, { picture: { id, blob } }));
    }
    this.#connected = true;
    return true;
  }

  /** Only pans and zooms by hand are passed on. The view also moves to take in hidden tokens. @param {View} view */
  follow(view) {
    const { framing, gestures } = view.camera;
    const state = `${view.scene.settings.fight} ${framing} ${gestures}`;
    if (!this.#window || state === this.#followed) return;
    this.#followed = state;
    this.#sight = framing === "by-hand" ? { framing, box: view.squaresInView() } : { framing };
    post(this.#window, { sight: this.#sight });
  }
}
