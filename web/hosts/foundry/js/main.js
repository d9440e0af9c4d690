// @ts-check
// The Foundry VTT module: its tool, its socket and the API for macros.
/** @import { Person } from "../../tabletop/js/types" */
import { line, NO_GM } from "../../tabletop/js/line.js";
import { referee } from "../../tabletop/js/referee.js";
import { chatMode, post, publish, resultOn } from "./chat.js";
import { here, idOf, read, write } from "./scene.js";
import { chosen, gamePlayed, register } from "./settings.js";
import { picked, pointmanWindow } from "./window.js";

// The socket, not User#query: only there does the server say who sent a message.
const SOCKET = "module.pointman";
const wire = line((message) => game.socket.emit(SOCKET, message));

/** @type {ReturnType<typeof pointmanWindow> | undefined} */
let made;
const view = () => (made ??= pointmanWindow(act));

/** @param {User} user @returns {Person} */
const personOf = (user) => ({ id: String(user.id), gm: user.isGM });

const gm = referee((call) => view().call(call), {
  read: async (request, asker) => read(request, game.users.get(asker.id, { strict: true }), request.action?.shooter ?? request.shooter),
  secret: ({ mode }, asker) => (mode === "public" ? null : { knower: mode === "blind" ? null : asker.id }),
  write,
  publish: (outcome, request, asker) => (outcome.routine ? view().note(outcome.whole) : publish(outcome, request, asker)),
});

/** Take an action through the GM. It resolves to the result, or to null if that is hidden. */
async function act(action, shooter = picked()?.shooter) {
  const request = { ...here(), mode: chatMode(), action, shooter };
  const active = game.users.activeGM;
  if (!active) throw new Error(NO_GM);
  const card = await (active.isSelf ? gm.serve(request, personOf(game.user)) : wire.ask(String(active.id), request));
  return resultOn(game.messages.get(String(card)));
}

/** @param {any} message @param {string} from */
function hear(message, from) {
  const sender = game.users.get(from);
  if (sender && game.user.isGM && message?.to === game.user.id) {
    wire.answer(message, from, () => gm.serve(Object(message.request), personOf(sender)));
  } else wire.hear(message, from);
}

const underRulings = (request) => ({ ...request, rulings: { ...chosen(request?.game, "rulings"), ...request?.rulings } });

const api = {
  id: idOf,
  act: (action) => act(action),
  open: () => view().open(),
  fight: async () => view().call({ type: "read", table: read(here(), game.user, picked()?.shooter) }),
  odds: (request) => view().call({ type: "odds", request: underRulings(request) }),
  async roll(request) {
    const reply = await view().call({ type: "roll", request: underRulings(request) });
    const [{ headline, lines, dice_from }, mode] = [reply, chatMode()];
    await post({ headline, lines, dice_from }, mode, personOf(game.user));
    return mode === "blind" && !game.user.isGM ? null : reply;
  },
  async fire(more = {}) {
    const attack = { ...picked(), ...more };
    if (!attack.target) throw new Error("Select a token and target another first.");
    return act(gamePlayed() === "zone" ? { do: "fire", attack } : { ...attack, do: "fire" });
  },
};

Hooks.once("init", () => {
  register(() => made?.refresh());
  Object.assign(game.modules.get("pointman"), { api });
});

Hooks.once("ready", () => game.socket.on(SOCKET, hear));

Hooks.on("getSceneControlButtons", (controls) => {
  const { tools } = controls.tokens;
  const order = Object.keys(tools).length;
  tools.pointman = { name: "pointman", title: "Pointman", icon: "fa-solid fa-crosshairs", order, button: true, onChange: api.open };
});

const CHANGES = /** @type {const} */ ([
  "canvasReady", "sightRefresh", "updateScene",
  "createToken", "updateToken", "deleteToken", "createWall", "updateWall", "deleteWall",
]);
for (const hook of CHANGES) Hooks.on(hook, () => void made?.refresh());
Hooks.on("controlToken", () => void made?.aim());
Hooks.on("targetToken", (user) => void (user.isSelf && made?.aim()));
Hooks.on("createChatMessage", (message) => void made?.log(message));
Hooks.on("updateChatMessage", (message) => void made?.log(message));
