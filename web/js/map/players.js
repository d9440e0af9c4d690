// The players' window. It runs no Python and opens no storage: it shows what it is sent.
/** @import { Note, Screen, Sight } from "./players-link.js" */
import { Picture } from "./picture.js";
import { heard, post } from "./players-link.js";
import { View } from "./view.js";

const ASK_EVERY_MS = 1000;
const SILENT_ASKS = 3;
const SMALLEST_RESULT = 0.5;
const WAITING = "Waiting for the referee. Open the board in the window that opened this one.";
const NO_OPENER = "To show a fight here, press “Players' window” on the referee's board.";

/** Nobody can scroll this window, so a long result is set smaller. @param {HTMLElement} root */
function fitResult(root) {
  const result = /** @type {HTMLElement | null} */ (root.querySelector(".players-results > div"));
  const room = result?.parentElement?.getBoundingClientRect().bottom ?? 0;
  for (let size = 1; result && size >= SMALLEST_RESULT; size -= 0.05) {
    result.style.fontSize = `${size}em`;
    if (result.getBoundingClientRect().bottom <= room) break;
  }
}

export function showPlayersWindow() {
  const root = Object.assign(document.createElement("div"), { className: "pointman players" });
  const status = Object.assign(document.createElement("p"), { className: "players-status", role: "status" });
  /** @type {Note["picture"]} */
  let sent;
  const picture = new Picture(async (id) => (sent?.id === id ? sent.blob : undefined));
  /** @type {View | null} */
  let view = null;
  /** @type {Sight} */
  let sight = { framing: "all" };
  let unanswered = 0;

  document.title = "Pointman: the players' window";
  document.body.append(root, status);

  function look(gliding = false) {
    if (!view) return;
    if (!sight.box) return view.fit(sight.framing);
    view.camera.framing = "by-hand";
    view.camera.fit(sight.box, view.clearBox());
    if (gliding) view.glide();
    else view.draw();
  }

  /** @param {Screen} screen */
  function show({ game, theme, regions }) {
    Object.assign(root.dataset, { game, theme });
    if ("" in regions) root.innerHTML = regions[""];
    for (const [name, html] of Object.entries(regions)) {
      const region = root.querySelector(`[data-region="${name}"]`);
      if (region) region.innerHTML = html;
    }
    if ("" in regions) {
      const fresh = new View(/** @type {HTMLElement} */ (root.querySelector(".map")));
      new ResizeObserver(() => {
        fresh.scene.measure();
        look();
        fitResult(root);
      }).observe(fresh.element);
      view = fresh;
    }
    if (Object.keys(regions).length) view?.update();
    fitResult(root);
  }

  addEventListener("message", (event) => {
    const note = event.source === opener && heard(event);
    if (!note) return;
    unanswered = 0;
    if (note.screen) show(note.screen);
    if (note.picture) sent = note.picture;
    if (note.sight && JSON.stringify(note.sight) !== JSON.stringify(sight)) {
      sight = note.sight;
      look(true);
    }
    if (!view) return;
    status.textContent = "";
    picture.show(view.scene);
  });

  function ask() {
    if (!opener || opener.closed) return void (status.textContent = NO_OPENER);
    if (!view || ++unanswered > SILENT_ASKS) status.textContent = WAITING;
    post(opener, { hello: view ? "showing" : "empty" });
  }
  ask();
  setInterval(ask, ASK_EVERY_MS);

  // A browser goes full screen only for a click in this window, once it is on the right screen.
  addEventListener("click", () => document.documentElement.requestFullscreen?.().catch(() => {}));
}
