// @ts-check
// Runs while the panel is shut: it keeps the results, and on the GM's side it takes the shots.
/** @import { Post } from "../../tabletop/js/types" */
import OBR from "@owlbear-rodeo/sdk";
import { onScene } from "../../tabletop/js/holders.js";
import { referee } from "../../tabletop/js/referee.js";
import { requests } from "../../tabletop/js/requests.js";
import { onFirstUse, startWidget } from "../../tabletop/js/view.js";
import { listen, send, sendTo } from "./messages.js";
import { queued } from "./retry.js";
import { rememberPlayers } from "./room.js";
import { read, write } from "./scene.js";

const RECENT = 30;
const exchange = requests(sendTo);
const warn = (error) => console.warn("Pointman:", error);
/** @type {{number: number, post: Post}[]} */
let recent = [];

// A player's browser never needs Python here.
const widget = onFirstUse(() => startWidget(document.createElement("div"), new URL(".", location.href).href));
const call = async (message) => (await widget()).call(message);

/** @param {Post} post */
async function keep(post, announce = true) {
  const entry = { number: (recent.at(-1)?.number ?? 0) + 1, post };
  recent = [...recent.slice(1 - RECENT), entry];
  await send({ log: [entry] }, "LOCAL");
  if (announce && !(await OBR.action.isOpen())) {
    await queued(() => OBR.notification.show(post.result.headline));
  }
}

const gm = referee(call, {
  read: (_, asker) => read(asker),
  write,
  async publish(posts) {
    if (posts.public) await send({ post: posts.public }, "REMOTE");
    // The players have been told, so from here on the action stands.
    await keep(posts.whole, !posts.routine).catch(warn);
  },
});

OBR.onReady(() => {
  OBR.scene.onReadyChange(gm.forget);
  OBR.scene.items.onChange(() => gm.followHost({}, { id: OBR.player.id, gm: true }, onScene).catch(warn));
  OBR.party.onChange(() => rememberPlayers().catch(warn));
  rememberPlayers().catch(warn);
  listen((message, sender, self) => {
    if (message.request && self.gm && message.to === self.connection) {
      const serve = () => gm.serve(Object(message.request), { id: sender.id, gm: sender.gm });
      exchange.answer(message, sender.connection, serve).catch(warn);
    } else if (message.post && sender.gm) keep(message.post).catch(warn);
    else if (message.opened && sender === self) send({ log: recent, earlier: true }, "LOCAL").catch(warn);
  });
});
