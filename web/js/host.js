// Mounts one widget. Its controls show at once; clicks wait in line until Python has started.
import "./heading-font.js";
import { listen } from "./events.js";
import { attachMap } from "./map/index.js";
import { painter } from "./paint.js";
import { openStorage } from "./storage/index.js";
import { packLink, printPage, services, toJson, unpackLink } from "./services.js";

const COLLECT_AFTER = 300;
const IDLE_AFTER = 60;
const UNAIMED = ["open", "open_character", "stored", "tell"];
// What the opening roller can do before the rest of the Python has come.
const FIRST_SHOT = ["start", "idle", "fire", "pick", "tell"];
const BAD_LINK = "That link is cut short, damaged or too large, so it was not opened.";
const NO_REST = "The rest of Pointman could not be fetched. Check your connection, and try again.";

// Not a timer, which a tab in the background would hold for a second.
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

const navigation = () =>
  /** @type {Partial<PerformanceNavigationTiming>} */ (performance.getEntriesByType("navigation")[0] ?? {});

/**
 * @param container an element or shadow root that already has the widget's styles
 * @param payload what `web.page.payload` wrote: packs, icons, first screens, notices, home
 * @param started a promise of Python's `start`
 * @param options `preset`; `scope` (whose memory this is); `home` (the site's address); `page`
 *   (it is the whole page); `storage: false`; `extension` (a Python module that adds to the API);
 *   `ready_pdfs` (those at `home` are of these packs)
 * @param hear called with a kind of event, such as "result", and its detail
 * @param loadRest if Python starts with only what the first shot needs, this brings the rest
 */
export function mount(container, payload, started, options = {}, hear = null, loadRest = null) {
  const sprite = document.createElement("div");
  const root = document.createElement("div");
  const games = Object.keys(payload.first);
  const shown = games.find((game) => game === options.preset?.game) ?? games[0];
  const storage = openStorage(options, { send, save, firstGame: games[0] });
  // The first screen is the whole roller as it opens, which would flash before any other.
  const isOther = storage.used || ["card", "plain"].includes(options.preset?.view);
  const first = (!isOther && payload.first[shown]) || [];
  const given = options.home ?? payload.home;
  const home = given && new URL(given, location.href).href;
  const waiting = [];
  let handle = null;
  let whole = !loadRest;
  let rest = null;
  let busy = false;
  let waking = false;
  let idleTimer = 0;
  let collectTimer = 0;

  sprite.innerHTML = payload.icons;
  root.className = "pointman";
  const screen = painter(root, first, Boolean(options.page) && parent !== window);
  Object.assign(root.dataset, { game: shown, theme: options.preset?.theme ?? "auto" });
  container.append(sprite, root);

  const commit = listen(root, send, storage.openFile, Boolean(options.page));
  const map = attachMap(root, (message) => commit() && send(message));

  function copy(text, said) {
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => send(["tell", said, true]),
        () => send(["dialog", "dialogs.copy_by_hand", text]),
      );
  }

  // The methods of web/widget/browser.py.
  const browser = {
    ...services,
    ...screen,
    ...map,
    paint(region, html) {
      screen.paint(region, html);
      map.repainted(region);
    },
    store: storage.store,
    copy,
    copy_link: (address, text, said) => void packLink(text).then((packed) => copy(address + packed, said)),
    pack_text: (text, reply) => void packLink(text).then((packed) => send([reply, packed])),
    open_character: (packed) => void openCharacter(packed),
    print_page: (title, html) => printPage(root, title, html),
    emit: (kind, detail) => queueMicrotask(() => hear(kind, JSON.parse(detail))),
    wake_soon: () => void wake(),
    wake_after_frame: () => void requestAnimationFrame(() => nextTask().then(() => send(["idle"]))),
    notices: () => payload.notices,
    report_fault: (_fault, text) => console.error(text),
  };

  function fail(error) {
    console.error(error);
    const said = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
    const cause = String(error?.message ?? error)
      .trim()
      .split("\n")
      .pop();
    said.textContent = handle
      ? `That went wrong, and it is Pointman's fault: ${cause}`
      : `Pointman could not start: ${cause}. It needs a recent browser, with WebAssembly allowed.`;
    root.querySelector(".failure")?.remove();
    root.prepend(said);
  }

  function run(message) {
    busy = true;
    try {
      return handle(toJson(message));
    } catch (error) {
      fail(error);
      return toJson({ error: "Pointman failed on this call." });
    } finally {
      busy = false;
    }
  }

  function save() {
    if (handle && !busy) run(["save"]);
  }

  function idle() {
    save();
    run(["idle"]);
  }

  async function wake() {
    if (waking) return;
    waking = true;
    await nextTask();
    waking = false;
    run(["idle"]);
  }

  function collect() {
    handle("collect");
    handle("");
  }

  function needRest() {
    rest ??= loadRest().then(
      () => {
        whole = true;
        if (handle) waiting.splice(0).forEach(send);
      },
      (error) => {
        rest = null; // The next message tries again.
        waiting.length = 0;
        throw error;
      },
    );
    return rest;
  }

  function send(message) {
    // Painting can make a field lose focus, which fires an event in the middle of a call.
    if (busy) return queueMicrotask(() => send(message));
    if (!handle) return void waiting.push(message);
    if (!whole && (waiting.length || !FIRST_SHOT.includes(message[0]))) {
      waiting.push(message);
      return void needRest().catch(() => send(["tell", NO_REST]));
    }
    const answer = run(message);
    clearTimeout(idleTimer);
    clearTimeout(collectTimer);
    idleTimer = setTimeout(idle, IDLE_AFTER);
    collectTimer = setTimeout(collect, COLLECT_AFTER);
    return answer;
  }

  // A write that only begins as the page is hidden is sometimes dropped with it.
  addEventListener("beforeunload", save);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);

  const opensOnMore = () => !shown || Object.keys(options.preset ?? {}).length || storage.holdsMore();
  if (!whole && storage.used === "more") needRest().catch(() => {});
  const loaded = storage.ready.then(() => whole || !opensOnMore() || needRest());
  const ready = Promise.all([started, loaded]).then(([start]) => {
    const early = first.length && waiting.some(([name]) => !UNAIMED.includes(name));
    const known = {
      home,
      listening: Boolean(hear),
      built: first.length ? true : undefined,
      shown: early ? shown : undefined,
      arrived: options.page && parent === window && navigation().type === "navigate",
      // The PDFs beside a site are of its own packs, which are those of its first screens.
      ready_pdfs: Boolean(shown) && (options.ready_pdfs ?? payload.home === "./"),
    };
    handle = start(browser, toJson({ ...options, ...known }));
    send(["start"]);
    waiting.splice(0).forEach(send);
    performance.mark("pointman-ready");
  });
  const readyForAll = () => ready.then(() => whole || needRest());
  ready.then(() => readyForAll().catch(() => {}), fail);

  const openPacked = (packed, open) =>
    Promise.all([unpackLink(packed), readyForAll()]).then(
      ([text]) => open(text),
      () => send(["tell", BAD_LINK]),
    );
  const openCharacter = (packed) => openPacked(packed, (text) => send(["open_character", text]));

  return {
    root,
    ready,
    save,
    // A call from web/widget/api.py. It resolves to the reply, or rejects with the refusal.
    async call(call) {
      await readyForAll();
      let answer = JSON.parse(send(["call", toJson(call) ?? ""]));
      while (answer.unfinished) {
        await nextTask();
        answer = JSON.parse(send(["call_goes_on", answer.unfinished]));
      }
      if (answer.error) throw new Error(answer.error);
      return answer.reply;
    },
    openLink: (packed) => openPacked(packed, (text) => storage.openText(text, "That link", true)),
    openCharacter,
  };
}
