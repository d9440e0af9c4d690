// Puts Python's HTML on the page, leaving the focus and what is being typed alone.
import morphdom from "morphdom";

/** @typedef {{ game: string, tab: string, chosen: number, regions: Record<string, string> }} Screen */

const TYPED = "textarea, [type=text], [type=number]";

export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Screen} screen @param {string} focus a selector, or "" to leave the focus where it is */
export function paint({ game, tab, regions }, focus) {
  const page = document.body.dataset;
  const moved = page.tab !== tab || page.game !== game || focus;
  Object.assign(page, { game, tab });
  for (const [id, innerHTML] of Object.entries(regions)) {
    const next = Object.assign(document.createElement("div"), { innerHTML });
    morphdom(element(id), next, { childrenOnly: true, getNodeKey, onBeforeElUpdated });
  }
  if (moved || !element("editor").contains(document.activeElement)) showChosenEntry();
  const wanted = focus && document.querySelector(focus);
  if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: wanted.id === "editor" });
  if (wanted instanceof HTMLInputElement) wanted.select();
}

function showChosenEntry() {
  const chosen = document.querySelector(".entries [aria-pressed=true]");
  if (!(chosen instanceof HTMLElement)) return;
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = chosen;
  chosen.parentElement?.scrollTo(offsetLeft - offsetWidth, offsetTop - offsetHeight);
}

// A box never comes to stand for another key, nor Hide for Reset.
const getNodeKey = (node) => (node.matches?.(`${TYPED}, .head button`) ? node.dataset.do : node.id);

function onBeforeElUpdated(old, next) {
  if (old instanceof HTMLDetailsElement) next.open ||= old.open;
  if (old !== document.activeElement || !old.matches(TYPED)) return true;
  // Another tab changed this field.
  if (!document.hasFocus() && old.value !== next.value) return true;
  for (const name of ["aria-invalid", "aria-describedby"]) {
    if (next.hasAttribute(name)) old.setAttribute(name, next.getAttribute(name));
    else old.removeAttribute(name);
  }
  return false;
}
