// @ts-check
// Takes a request to the GM. A GM may be logged in twice, and only one tab must serve it.
/** @import { Reply, Request, User } from "../../tabletop/js/types" */
import { randomHex } from "../../../js/runtime.js";
import { NO_GM, requests } from "../../tabletop/js/requests.js";

// The socket, not User#query: only there does the server say who sent a message.
const SOCKET = "module.pointman";
const HEAD_START = 500;

/** @returns {User} */
export const userOf = ({ id, isGM }) => ({ id: String(id), gm: isGM });

/** @param {(request: Request, asker: User) => Promise<Reply>} serve */
export function gmSocket(serve) {
  const tab = randomHex(8);
  const emit = (message) => game.socket.emit(SOCKET, message);
  const exchange = requests(emit);
  let serving = false;

  /** The tab that served last volunteers first, so that it keeps the queue and the undo steps. */
  async function volunteer() {
    if (!serving) await new Promise((done) => setTimeout(done, HEAD_START));
    return tab;
  }

  function serveHere(request, asker) {
    if (!serving) emit({ serving: tab });
    serving = true;
    return serve(request, userOf(asker));
  }

  function hear(message, /** @type {string} */ from) {
    const sender = game.users.get(from);
    if (message?.serving && from === game.user.id) serving = false;
    if (!sender || !game.user.isGM || message?.to !== game.user.id) {
      exchange.hear(message, from);
    } else if (message.request?.whichTab) {
      exchange.answer(message, from, volunteer);
    } else if (message.request?.tab === tab) {
      exchange.answer(message, from, () => serveHere(message.request, sender));
    }
  }

  return {
    listen: () => game.socket.on(SOCKET, hear),

    /** @param {Request} request @returns {Promise<Reply>} */
    async ask(request) {
      const gm = game.users.activeGM;
      if (!gm) throw new Error(NO_GM);
      if (gm.isSelf && serving) return serveHere(request, game.user);
      const others = exchange.ask(String(gm.id), { whichTab: true });
      const chosen = await (gm.isSelf ? Promise.race([others, volunteer()]) : others);
      if (chosen === tab) return serveHere(request, game.user);
      return exchange.ask(String(gm.id), { ...request, tab: chosen });
    },
  };
}
