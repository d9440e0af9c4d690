// @ts-check
// The widget as a view of a host's scene. It takes no action itself: it asks the GM's side.
/** @import { Post, Reply, Request, Table } from "./types" */
import { mountFrameless } from "../../../js/frameless.js";
import { reason } from "./requests.js";

const SETTLE = 30;
const OPTIONS = { storage: false, extension: "web.hosts.tabletop.widget.calls", home: "" };

/** @typedef {{acting?: string, target?: string | null, inspect?: string}} Selection */

/**
 * Starts something at its first use, and again at the next if that failed.
 * @template T @param {() => Promise<T>} start
 */
export function onFirstUse(start) {
  /** @type {Promise<T> | undefined} */
  let started;
  return () => {
    started ??= start().catch((error) => {
      started = undefined;
      throw error;
    });
    return started;
  };
}

/** A widget that takes the tabletops' calls. It works off screen too. */
export async function startWidget(element, base, hear = (_type, _detail) => {}) {
  const widget = await mountFrameless(element, base, OPTIONS, hear);
  await widget.ready;
  return widget;
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} status says why, whenever there is no board to show
 * @param {string} base
 * @param {{read(): Promise<Table>, ask(request: Request): Promise<Reply>}} host
 */
export async function openView(element, status, base, host) {
  let shown = "";
  let timer = 0;
  let painting = Promise.resolve();

  const widget = await startWidget(element, base, (type, detail) => {
    if (type === "request") ask(detail);
  });

  /** @param {Request} request */
  async function ask(request) {
    const reply = await host.ask(request).then(
      ({ question = null }) => ({ question, refusal: "" }),
      (error) => ({ question: null, refusal: reason(error) }),
    );
    await refresh();
    await widget.call({ type: "replied", action: request.action, ...reply });
  }

  /** @param {Selection | null} selection */
  async function follow(selection) {
    try {
      const table = await host.read();
      const text = JSON.stringify(table);
      if (text !== shown) await widget.call({ type: "follow", table });
      shown = text;
      if (selection) await widget.call({ type: "select", ...selection });
      status.textContent = "";
    } catch (error) {
      status.textContent = reason(error);
    }
    element.hidden = Boolean(status.textContent);
  }

  /** @param {Selection | null} selection */
  function refresh(selection = null) {
    painting = painting.then(() => follow(selection));
    return painting;
  }

  return {
    call: widget.call,
    refresh,
    /** @param {unknown} error */
    tell: (error) => widget.call({ type: "tell", notice: reason(error) }),
    // One action changes several tokens, each with an event of its own.
    refreshSoon() {
      clearTimeout(timer);
      timer = window.setTimeout(() => refresh(), SETTLE);
    },
    /** @param {Post} post @param {boolean} fresh false for those from before the view opened */
    async log(post, fresh = true) {
      await painting;
      await widget.call({ type: "log", post, fresh });
    },
  };
}
