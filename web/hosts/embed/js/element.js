// <pointman-roller>: the widget in a page, without a frame.
import { mountFrameless } from "../../../js/frameless.js";
import { HOME, PRESET, VERSION, limited } from "./protocol.js";

export const TAG = "pointman-roller";
// Without a height of their own, all of a long page's elements would be near at once.
const WAITING = ":host{display:block;min-height:600px}:host([hidden]){display:none}";

const presetOf = (element) =>
  Object.fromEntries(PRESET.map((key) => [key, element.getAttribute(key)?.trim()]).filter(([, value]) => value));

// Whose memory this is: the page's, the preset's, and among twins the first's or the second's.
function scopeOf(element) {
  if (element.getAttribute("scope")) return element.getAttribute("scope");
  const name = (one) => new URLSearchParams(presetOf(one)).toString();
  const twins = [...element.getRootNode().querySelectorAll(TAG)].filter((one) => name(one) === name(element));
  return `${location.pathname}${location.search} ${name(element)} ${twins.indexOf(element)}`;
}

export function defineElement(base) {
  const startIfNear = ({ isIntersecting, target }) => isIntersecting && target.ready.catch(console.error);
  const near = new IntersectionObserver((entries) => entries.forEach(startIfNear), { rootMargin: "400px" });
  const waiting = new CSSStyleSheet();
  waiting.replaceSync(WAITING);

  class Roller extends HTMLElement {
    version = VERSION;
    #widget = null;

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(document.createElement("slot"));
      this.shadowRoot.adoptedStyleSheets = [waiting];
    }

    connectedCallback() {
      if (!this.#widget) near.observe(this);
    }

    disconnectedCallback() {
      near.unobserve(this);
      this.#widget?.then(
        (widget) => widget.save(),
        () => {},
      );
    }

    #start() {
      near.unobserve(this);
      return (this.#widget ??= this.#mount());
    }

    async #mount() {
      const options = { preset: presetOf(this), scope: scopeOf(this), home: HOME || base, ready_pdfs: true };
      const hear = (type, detail) => type === "result" && this.#announce("result", detail);
      const widget = await mountFrameless(this, base, options, hear).catch((error) => this.#fail(error));
      widget.ready.then(
        () => this.#announce("ready"),
        () => {},
      );
      return widget;
    }

    #announce(name, detail) {
      this.dispatchEvent(new CustomEvent(`pointman-${name}`, { detail, bubbles: true, composed: true }));
    }

    /** @returns {never} */
    #fail(error) {
      const textContent = `Pointman could not start: ${error.message}.`;
      this.shadowRoot.adoptedStyleSheets = [];
      this.shadowRoot.append(Object.assign(document.createElement("p"), { role: "alert", textContent }));
      throw error;
    }

    get ready() {
      return this.#start().then((widget) => widget.ready);
    }

    async call(call) {
      return limited(await this.#start(), call);
    }

    roll(request) {
      return this.call({ type: "roll", request });
    }

    odds(request) {
      return this.call({ type: "odds", request });
    }

    setScene(scene) {
      return this.call({ ...scene, type: "set_scene" });
    }

    getScene(game) {
      return this.call({ type: "get_scene", game });
    }
  }
  customElements.define(TAG, Roller);
}
