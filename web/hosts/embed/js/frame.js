// embed.html's side of postMessage. It talks to the page that holds the frame, and to no other.
import { VERSION, limited } from "./protocol.js";

const widget = globalThis.pointman;
let listener = null;
let started = false;

const post = (message, origin) => parent.postMessage({ pointman: VERSION, ...message }, origin);
// These two tell nothing about the game, so they need not wait to learn the page's origin.
const tellHeight = () => post({ type: "height", height: Math.ceil(widget.root.getBoundingClientRect().height) }, "*");
const tellReady = () => post({ type: "ready" }, "*");

async function answer(version, id, call) {
  if (version !== VERSION) throw new Error(`pointman: must be ${VERSION}, the version of the API that this site has`);
  if (id !== undefined && typeof id !== "string" && typeof id !== "number")
    throw new Error("id: must be text or a number");
  if (call.type !== "hello") return limited(widget, call);
  const [extra] = Object.keys(call).filter((key) => key !== "type");
  if (extra) throw new Error(`${extra}: unknown key; hello takes none`);
  tellHeight();
  if (started) tellReady();
  return {};
}

function hear({ source, origin, data }) {
  if (source !== parent || data?.pointman === undefined) return;
  // A page on disk or in a sandbox has an origin that can't be named. It is still only the parent.
  listener = origin === "null" || origin === "file://" ? "*" : origin;
  const { pointman, id, ...call } = data;
  answer(pointman, id, call).then(
    (reply) => post({ type: "reply", id, reply }, listener),
    (error) => post({ type: "error", id, error: error.message }, listener),
  );
}

if (parent !== window) {
  // Filling the frame would keep it from ever shrinking.
  widget.root.style.setProperty("--tall", "0px");
  addEventListener("message", hear);
  new ResizeObserver(tellHeight).observe(widget.root);
  // A frame that is out of sight gets no calls from the observer.
  tellHeight();
  widget.listeners.push((type, result) => type === "result" && listener && post({ type, result }, listener));
  widget.ready.then(
    () => {
      started = true;
      tellReady();
    },
    () => {},
  );
}
