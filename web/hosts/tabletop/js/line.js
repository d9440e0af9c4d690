// @ts-check
// Questions and answers, over a channel that everyone hears.
import { randomHex } from "../../../js/runtime.js";
import { reason } from "./desk.js";

const PATIENCE = 20_000;

export const NO_GM = "The GM's browser takes every shot, and no GM is connected.";

/** @param {(message: object, to: string) => unknown} send */
export function line(send) {
  const waiting = new Map();
  return {
    /** @param {string} to */
    ask(to, request) {
      const ticket = randomHex(8);
      let timer = 0;
      return new Promise((resolve, reject) => {
        const late = "The GM's browser has not answered. See whether it happened before trying again.";
        timer = window.setTimeout(() => reject(new Error(late)), PATIENCE);
        waiting.set(ticket, { to, resolve, reject });
        Promise.resolve(send({ ticket, to, request }, to)).catch(reject);
      }).finally(() => {
        clearTimeout(timer);
        waiting.delete(ticket);
      });
    },

    /** Settle a question of ours, if this answers it and comes from whoever was asked. */
    hear(message, /** @type {string} */ from) {
      const question = waiting.get(message?.answers);
      if (question?.to !== from) return;
      if (message.error) question.reject(new Error(message.error));
      else question.resolve(message.reply);
    },

    /** @param {string} from @param {() => Promise<unknown>} serve */
    async answer(message, from, serve) {
      const said = await serve().then(
        (reply) => ({ reply }),
        (error) => ({ error: reason(error) }),
      );
      await send({ answers: message.ticket, ...said }, from);
    },
  };
}
