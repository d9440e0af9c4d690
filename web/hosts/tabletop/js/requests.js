// @ts-check
// Requests and their replies, over a channel that everyone hears.
import { randomHex } from "../../../js/runtime.js";

const TIMEOUT = 45_000;
const REMEMBERED = 200;

export const NO_GM = "The GM's browser takes every shot, and no GM is connected.";
const NO_REPLY = "The GM's browser has not answered. See whether it happened before trying again.";

/** @param {unknown} error */
export function reason(error) {
  // Owlbear Rodeo rejects with { error: { message } }.
  const { message, error: inner } = Object(error);
  return String(message ?? inner?.message ?? error);
}

/** @param {(message: object, to: string) => unknown} send */
export function requests(send) {
  const waiting = new Map();
  /** @type {string[]} */
  let served = [];
  return {
    /** @param {string} to @param {object} request @returns {Promise<any>} */
    ask(to, request) {
      const ticket = randomHex(8);
      let timer = 0;
      return new Promise((resolve, reject) => {
        timer = window.setTimeout(() => reject(new Error(NO_REPLY)), TIMEOUT);
        waiting.set(ticket, { to, resolve, reject });
        Promise.resolve(send({ ticket, to, request }, to)).catch(reject);
      }).finally(() => {
        clearTimeout(timer);
        waiting.delete(ticket);
      });
    },

    /** Settle a request of ours, if this answers it and comes from whoever was asked. */
    hear(message, /** @type {string} */ from) {
      const request = waiting.get(message?.answers);
      if (request?.to !== from) return;
      if (message.error) request.reject(new Error(message.error));
      else request.resolve(message.reply);
    },

    /**
     * Serve a request once, however often it arrives.
     * @param {string} from
     * @param {() => Promise<unknown>} serve
     */
    async answer(message, from, serve) {
      const key = `${from} ${message.ticket}`;
      if (served.includes(key)) return;
      served = [...served.slice(-REMEMBERED), key];
      const said = await serve().then(
        (reply) => ({ reply }),
        (error) => ({ error: reason(error) }),
      );
      await send({ answers: message.ticket, ...said }, from);
    },
  };
}
