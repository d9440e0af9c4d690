// @ts-check
// Owlbear Rodeo refuses calls that come too fast. Ours wait in line, and are tried again.
import { backOff } from "exponential-backoff";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** The room's refusals are plain objects. An Error is the SDK's own, when no answer came. */
const passing = (failure) => failure instanceof Error || failure?.error?.name === "RateLimitHit";

/** @template T @param {() => Promise<T>} call one that is safe to make twice */
export const retried = (call) =>
  backOff(call, { retry: passing, startingDelay: 200, maxDelay: 3000, numOfAttempts: 7 });

/** @template T @param {() => Promise<T>} call as for `retried`, but after all earlier ones */
export function queued(call) {
  const done = queue.then(() => retried(call));
  queue = done.catch(() => {});
  return done;
}
