// @ts-check
// Runs while the panel is shut: it keeps the results, and on the GM's side it takes the shots.
import OBR from "@owlbear-rodeo/sdk";
import { startWidget } from "../../tabletop/js/desk.js";
import { line } from "../../tabletop/js/line.js";
import { referee } from "../../tabletop/js/referee.js";
import { listen, send, sendTo } from "./room.js";
import { read, write } from "./scene.js";

const RECENT = 30;
const wire = line(sendTo);
/** @type {{number: number, result: import("../../tabletop/js/types").Result}[]} */
let recent = [];
let widget;

// A player's browser never needs Python here.
async function call(message) {
  widget ??= startWidget(document.createElement("div"), new URL(".", location.href).href);
  return (await widget).call(message);
}

/** @param {import("../../tabletop/js/types").Result} result */
async function keep(result, announce = true) {
  const entry = { number: (recent.at(-1)?.number ?? 0) + 1, result };
  recent = [...recent.slice(1 - RECENT), entry];
  await send({ log: [entry] }, "LOCAL");
  if (announce && !(await OBR.action.isOpen())) await OBR.notification.show(result.headline);
}

const gm = referee(call, {
  read: (_, asker) => read(asker),
  write,
  async publish(outcome) {
    if (outcome.public) await send({ result: outcome.public }, "REMOTE");
    await keep(outcome.whole, !outcome.routine);
  },
});

OBR.onReady(() => {
  OBR.scene.onReadyChange(gm.forget);
  listen((message, sender, self) => {
    if (message.request && self.gm && message.to === self.connection) {
      wire.answer(message, sender.connection, () => gm.serve(Object(message.request), sender));
    } else if (message.result && sender.gm) keep(message.result);
    else if (message.opened && sender === self) send({ log: recent }, "LOCAL");
  });
});
