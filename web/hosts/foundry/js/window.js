// @ts-check
// The window. The widget in it outlives it, since the GM's judges players' shots all the time.
/** @import { Result } from "../../tabletop/js/types" */
import { openDesk, reason } from "../../tabletop/js/desk.js";
import { resultOn } from "./chat.js";
import { here, idOf, read } from "./scene.js";

const BASE = new URL(".", import.meta.url).href;
const RECENT = 30;

/** The selected token and the first target. */
export function picked() {
  const [shooter] = canvas.tokens?.controlled ?? [];
  const target = [...game.user.targets].find((one) => one !== shooter);
  return shooter ? { shooter: idOf(shooter), target: target ? idOf(target) : null } : null;
}

/** @param {(action: object, shooter?: any) => Promise<unknown>} ask */
export function pointmanWindow(ask) {
  const element = Object.assign(document.createElement("div"), { hidden: true });
  const status = Object.assign(document.createElement("p"), { className: "pointman-status", role: "status" });
  const logged = new Set();
  /** @type {ReturnType<typeof openDesk> | undefined} */
  let started;

  // Foundry can't see a field inside a shadow root, and would take Backspace to delete tokens.
  element.addEventListener("keydown", (event) => event.stopPropagation());

  class PointmanWindow extends foundry.applications.api.ApplicationV2 {
    /** @override */
    static DEFAULT_OPTIONS = {
      id: "pointman",
      window: { title: "Pointman", icon: "fa-solid fa-crosshairs", resizable: true },
      position: { width: 440, height: 780, left: 110 },
    };

    /** @override */
    async _renderHTML() {
      return element;
    }

    /** @override @param {unknown} _ @param {HTMLElement} content */
    _replaceHTML(_, content) {
      if (element.parentNode !== content) content.replaceChildren(status, element);
    }
  }
  const app = new PointmanWindow();

  async function start() {
    const host = { read: async (shooter) => read(here(), game.user, shooter), ask };
    const opened = await openDesk(element, status, BASE, host);
    // An adopted style sheet is lost when a window is detached into another document.
    const { styles } = await (await fetch(`${BASE}widget.json`)).json();
    element.shadowRoot?.append(Object.assign(document.createElement("style"), { textContent: styles }));
    return opened;
  }

  function desk() {
    started ??= start();
    started.catch(() => (started = undefined)); // The next use tries again.
    return started;
  }

  /** @param {ChatMessage} message */
  async function log(message) {
    const result = resultOn(message);
    if (!result || !app.rendered || logged.has(message.id)) return;
    logged.add(message.id);
    await (await desk()).show(result);
  }

  return {
    log,
    call: async (call) => (await desk()).call(call),
    /** @param {Result} result */
    note: async (result) => void (app.rendered && (await (await desk()).show(result))),
    refresh: async () => void (app.rendered && (await desk()).refreshSoon()),
    aim: async () => void (app.rendered && (await (await desk()).refresh(picked()))),
    async open() {
      // What it last showed may include a token that has been hidden since.
      if (!app.rendered) [element.hidden, status.textContent] = [true, "Starting…"];
      await app.render({ force: true });
      try {
        await (await desk()).refresh(picked());
      } catch (error) {
        status.textContent = `Pointman could not start: ${reason(error).trim().split("\n").pop()}`;
        return;
      }
      for (const message of game.messages.filter((one) => Boolean(resultOn(one))).slice(-RECENT)) await log(message);
    },
  };
}
