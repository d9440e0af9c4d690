// @ts-check
// The widget as a view of a host's scene. It takes no action itself: it asks the GM's side.
import { mountFrameless } from "../../../js/frameless.js";

const SETTLE = 30;

/** @param {unknown} error */
export const reason = (error) => {
  // Owlbear Rodeo rejects with { error: { message } }.
  const { message, error: inner } = Object(error);
  return String(message ?? inner?.message ?? error);
};

/** A widget that takes the tabletops' calls. It works off screen too. */
export async function startWidget(element, base, hear = (_type, _detail) => {}) {
  const preset = { view: "board", scene: "empty" };
  const options = { preset, storage: false, delegate: true, tabletop: true, home: "" };
  const widget = await mountFrameless(element, base, options, hear);
  await widget.ready;
  return widget;
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} status says why, whenever there is no board to show
 * @param {string} base
 * @param {{
 *   read(shooter: string | null): Promise<import("./types").Table>,
 *   ask(action: object, shooter: string | null): Promise<unknown>,
 * }} host `shooter` is whoever is picked, which decides the walls on the board
 */
export async function openDesk(element, status, base, host) {
  let shooter = null;
  let laid = "";
  let timer = 0;
  let painting = Promise.resolve();

  const widget = await startWidget(element, base, (type, detail) => {
    if (type === "action") ask(detail);
    if (type === "shooter" && detail !== shooter) {
      shooter = detail;
      refresh();
    }
  });
  const tell = (notice) => widget.call({ type: "tell", notice });

  async function ask(action) {
    try {
      await host.ask(action, shooter);
    } catch (error) {
      laid = ""; // so that a refused value leaves its field
      await tell(reason(error));
    }
    await refresh();
  }

  async function lay(aim) {
    try {
      shooter = aim?.shooter ?? shooter;
      const table = await host.read(shooter);
      const text = JSON.stringify(table);
      if (aim || text !== laid) await widget.call({ type: "lay", table, aim });
      laid = text;
      element.dataset.role = table.reader.gm ? "gm" : "player";
      status.textContent = "";
    } catch (error) {
      status.textContent = reason(error);
    }
    element.hidden = Boolean(status.textContent);
  }

  /** @param {{shooter: string, target: string | null} | null} aim */
  function refresh(aim = null) {
    return (painting = painting.then(() => lay(aim)));
  }

  return {
    call: widget.call,
    tell,
    refresh,
    // One action changes several tokens, each with an event of its own.
    refreshSoon() {
      clearTimeout(timer);
      timer = window.setTimeout(() => refresh(), SETTLE);
    },
    /** @param {import("./types").Result} result */
    async show(result) {
      await painting;
      await widget.call({ type: "show", result });
    },
  };
}
