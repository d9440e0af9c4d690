// What the workshop keeps in the browser. One origin may hold several sites, each with its own.
import { playedKey } from "./played.js";

const pathOf = (address) => new URL(address, import.meta.url).pathname;

const WORK = `pointman.workshop.${pathOf("..")}`;
const SCREEN = `pointman.workshop-screen.${pathOf("..")}`;
const PLAYED = playedKey(new URL("../..", import.meta.url).href);

const build = document.documentElement.dataset.build;

export const readWork = () => localStorage.getItem(WORK);

/** @param {string} work */
export function writeWork(work) {
  localStorage.removeItem(SCREEN);
  localStorage.setItem(WORK, work);
}

/** @param {string} packs for the site's roller to play, or "" for its own */
export function writePlayed(packs) {
  if (packs) localStorage.setItem(PLAYED, packs);
  else localStorage.removeItem(PLAYED);
}

/** The forms as they last were, unless another build drew them. */
export function readScreen() {
  try {
    const kept = JSON.parse(localStorage.getItem(SCREEN) ?? "null");
    return kept?.build === build ? kept : null;
  } catch {
    return null;
  }
}

/** @param {import("./paint.js").Screen} screen */
export function writeScreen(screen) {
  const regions = { ...screen.regions, notice: "" };
  try {
    localStorage.setItem(SCREEN, JSON.stringify({ ...screen, regions, build }));
  } catch {
    // Without it, the forms only appear a little later.
  }
}

/** @param {(work: string | null) => void} follow */
export function onOtherTab(follow) {
  addEventListener("storage", ({ key, newValue }) => key === WORK && follow(newValue));
}
