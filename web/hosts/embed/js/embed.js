// The one script that a host page loads. It defines the element, and fits our frames to their content.
import { TAG, defineElement } from "./element.js";
import { VERSION } from "./protocol.js";

const TALLEST = 20_000;

function fitFrames(base) {
  const ours = () => [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(`${base}embed`));
  addEventListener("message", ({ source, data }) => {
    if (data?.pointman !== VERSION || data.type !== "height") return;
    const frame = ours().find((one) => one.contentWindow === source);
    if (!frame) return;
    const borders = getComputedStyle(frame).boxSizing === "border-box" ? frame.offsetHeight - frame.clientHeight : 0;
    frame.style.height = `${Math.min(data.height, TALLEST) + borders}px`;
  });
  // A frame that loaded before this script has already told its height.
  for (const frame of ours()) frame.contentWindow.postMessage({ pointman: VERSION, type: "hello" }, "*");
}

if (!(document.currentScript instanceof HTMLScriptElement))
  throw new Error('Load Pointman\'s embed.js with a plain <script src>, not as type="module".');
const base = new URL(".", document.currentScript.src).href;
// Each pasted snippet brings its own script tag.
if (!customElements.get(TAG)) {
  defineElement(base);
  fitFrames(base);
}
