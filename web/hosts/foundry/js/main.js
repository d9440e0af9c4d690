// @ts-check
// The Foundry VTT module: its tool, its hooks and the API for macros.
/** @import { Request, User } from "../../tabletop/js/types" */
import { onScene, SCENE } from "../../tabletop/js/holders.js";
import { referee } from "../../tabletop/js/referee.js";
import { chatMode, hideEcho, post, postOn, publish } from "./chat.js";
import { here, idOf, read, write } from "./scene.js";
import { readSettings, register } from "./settings.js";
import { gmSocket, userOf } from "./socket.js";
import { pointmanWindow, selection } from "./window.js";

/** @type {ReturnType<typeof pointmanWindow> | undefined} */
let made;

function app() {
  made ??= pointmanWindow(ask);
  return made;
}

const gm = referee((call) => app().call(call), {
  read: async (request, asker) => read(request, game.users.get(asker.id, { strict: true })),
  write,
  publish: (posts, request, asker) => (posts.routine ? app().log(posts.whole) : publish(posts, request, asker)),
});
const socket = gmSocket((request, asker) => (request.roll ? rollBlind(request.roll, asker) : gm.serve(request, asker)));

/** @param {Request} request */
function ask(request) {
  return socket.ask({ ...request, ...here(), mode: chatMode() });
}

/** Take an action through the GM. It resolves to the result, or to null if that is hidden. */
async function act(action) {
  const { cards = [] } = await ask({ action });
  return cards.map((id) => postOn(game.messages.get(id))).find(Boolean)?.result ?? null;
}

function underRulings(request) {
  const rulings = Object(readSettings()).rulings[request?.game];
  return { ...request, rulings: { ...rulings, ...request?.rulings } };
}

/** @param {object} request @param {string} mode @param {User} asker */
async function rollToChat(request, mode, asker) {
  const reply = await app().call({ type: "roll", request: underRulings(request) });
  await post(await app().call({ type: "post", reply }), mode, asker);
  return reply;
}

/** A blind card's author is the GM, and only a GM may post one by another. */
async function rollBlind(request, /** @type {User} */ asker) {
  await rollToChat(request, "blind", asker);
  return {};
}

const api = {
  id: idOf,
  act,
  open: () => app().open(),
  fight: async () => app().call({ type: "read", table: read(here()) }),
  odds: (request) => app().call({ type: "odds", request: underRulings(request) }),
  async roll(request) {
    if (chatMode() !== "blind" || game.user.isGM) return rollToChat(request, chatMode(), userOf(game.user));
    await socket.ask({ roll: { ...request } });
    return null;
  },
  async fire(more = {}) {
    const selected = selection();
    const attack = { shooter: selected?.acting, target: selected?.target, ...more };
    if (!attack.target) throw new Error("Select a token and target another first.");
    return act(await app().call({ type: "attack", settings: readSettings(), attack }));
  },
};

Hooks.once("init", () => {
  register(() => made?.refresh());
  Object.assign(game.modules.get("pointman"), { api });
});

Hooks.once("ready", socket.listen);

Hooks.on("getSceneControlButtons", (controls) => {
  const { tools } = controls.tokens;
  tools.pointman = {
    name: "pointman",
    title: "Pointman",
    icon: "fa-solid fa-crosshairs",
    order: Object.keys(tools).length,
    button: true,
    onChange: api.open,
  };
});

const CHANGES = /** @type {const} */ ([
  "canvasReady",
  "sightRefresh",
  "updateScene",
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createToken",
  "updateToken",
  "deleteToken",
  "createWall",
  "updateWall",
  "deleteWall",
]);
for (const hook of CHANGES) Hooks.on(hook, () => void made?.refresh());
Hooks.on("controlToken", () => void made?.select());
Hooks.on("controlWall", (wall, selected) => void (selected && made?.inspect(wall)));
Hooks.on("targetToken", (user) => void (user.isSelf && made?.select()));
Hooks.on("createChatMessage", (message) => void made?.logCard(message));
Hooks.on("updateChatMessage", (message) => void made?.logCard(message));
Hooks.on("renderChatMessageHTML", hideEcho);

/** Foundry's Ctrl+Z takes back a change to tokens or walls, but none to the scene itself. */
function followUndo(document, _changes, options) {
  if (!options?.isUndo) return;
  const where = { ...here(), scene: document.parent.id };
  gm.followHost(where, userOf(game.user), (holder) => onScene(holder) && holder !== SCENE).catch(console.error);
}
Hooks.on("updateToken", followUndo);
Hooks.on("updateWall", followUndo);
