// @ts-check
// The GM's side. Requests are served one at a time, each against the scene as the last left it.
/** @import { Flags, Outcome, Post, Posts, Reply, Request, Table, User } from "./types" */
import { randomHex } from "../../../js/runtime.js";
import { reason } from "./requests.js";

const MOST_UNDOS = 200;

/** @typedef {{outcome: Outcome, before: Flags, request: Request, asker: User}} Step */

/** What the holders that an outcome changes have now. @param {Table} table @param {Outcome} outcome */
export const flagsBefore = (table, outcome) =>
  Object.fromEntries(Object.keys(outcome.flags).map((one) => [one, table.flags[one] ?? null]));

const only = (/** @type {Flags} */ flags, /** @type {(holder: string) => boolean} */ wanted) =>
  Object.fromEntries(Object.entries(flags).filter(([holder]) => wanted(holder)));

/** Each action stamps the flags that it writes. A holder that has been deleted is passed over. */
const holds = (/** @type {Table} */ table, /** @type {Flags} */ flags) =>
  Object.entries(flags).every(
    ([one, flag]) => !(one in table.flags) || Object(table.flags[one]).stamp === Object(flag).stamp,
  );

/**
 * Has Python take an action. The rolls made before a question stay here, out of the asker's sight.
 * @param {(call: object) => Promise<any>} call
 */
export function resolver(call) {
  const unfinished = new Map();
  /**
   * @param {Table} table @param {Request} request @param {User} asker
   * @returns {Promise<{outcome?: Outcome, hidden?: Post, question?: object}>}
   */
  return async (table, { action, own = [], given, mode = "public" }, asker) => {
    const made = given ? (unfinished.get(asker.id) ?? []) : [];
    const request = { action: action ?? null, asker, mode, own, given: given ?? [], made, stamp: randomHex(4) };
    const verdict = await call({ type: "resolve", table, request });
    unfinished.set(asker.id, verdict.made);
    return verdict;
  };
}

/**
 * @param {(call: object) => Promise<any>} call
 * @param {{
 *   read(request: Request, asker: User): Promise<Table>,
 *   write(flags: Flags, request: Request): Promise<void>,
 *   publish(posts: Posts, request: Request, asker: User): Promise<string[] | void>,
 * }} host
 */
export function referee(call, host) {
  const resolve = resolver(call);
  /** @type {Map<string, {done: Step[], undone: Step[]}>} */
  const histories = new Map();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** @type {(() => Promise<void>) | null} */
  let rollBack = null;

  /** @template T @param {() => Promise<T>} task */
  function inTurn(task) {
    const done = queue.then(task);
    queue = done.catch(() => {});
    return done;
  }

  async function finishRollBack() {
    await rollBack?.();
    rollBack = null;
  }

  /**
   * Change the flags and tell the table, or do neither.
   * @param {Flags} flags @param {Flags} before @param {Posts} posts @param {Step} step
   */
  async function commit(flags, before, posts, { request, asker }) {
    try {
      await host.write(flags, request);
      return (await host.publish(posts, request, asker)) ?? undefined;
    } catch (error) {
      rollBack = () => host.write(before, request);
      await finishRollBack().catch(() => {}); // If not now, then before the next request.
      throw new Error(`That did not count, since the tabletop refused it: ${reason(error)}`);
    }
  }

  /** @param {Table} table @param {{done: Step[], undone: Step[]}} history */
  async function undo(table, { done, undone }) {
    const last = done.at(-1);
    if (!last) throw new Error("There is nothing to undo.");
    if (!holds(table, last.outcome.flags)) {
      throw new Error("The tokens have changed since the last action, so it was not undone.");
    }
    // It is told to those who were told of the action.
    const cards = await commit(last.before, last.outcome.flags, last.outcome.undone, last);
    undone.push(...done.splice(-1));
    return { cards };
  }

  /** @param {Request} request @param {User} asker @returns {Promise<Reply>} */
  async function serve(request, asker) {
    await finishRollBack();
    const table = await host.read(request, asker);
    const history = histories.get(table.id) ?? { done: [], undone: [] };
    if (asker.gm && request.action?.do === "undo") return undo(table, history);
    const made = asker.gm && request.made;
    if (made && !holds(table, made.before)) {
      throw new Error("The tokens have changed since that roll, so it was not applied.");
    }
    /** @type {{outcome?: Outcome, question?: object}} */
    const { outcome, question } = made || (await resolve(table, request, asker));
    if (!outcome) return { question };
    const step = { outcome, before: flagsBefore(table, outcome), request, asker };
    const cards = await commit(outcome.flags, step.before, outcome.done, step);
    histories.set(table.id, { done: [...history.done.slice(1 - MOST_UNDOS), step], undone: [] });
    return { cards };
  }

  /**
   * The host's own undo and redo change only some holders. Do the rest of each step, and tell of it.
   * @param {Request} where @param {User} gm @param {(holder: string) => boolean} hostUndoes
   */
  async function followHost(where, gm, hostUndoes) {
    const table = await host.read(where, gm);
    const { done, undone } = histories.get(table.id) ?? { done: [], undone: [] };
    const byHost = (/** @type {string} */ holder) => hostUndoes(holder) && holder in table.flags;

    for (const forwards of [false, true]) {
      const [from, to] = forwards ? [undone, done] : [done, undone];
      const target = (/** @type {Step} */ step) => (forwards ? step.outcome.flags : step.before);
      const shows = (/** @type {Step} */ step) =>
        Object.keys(step.before).some(byHost) && holds(table, only(target(step), byHost));
      // Several steps may have been taken back since this last ran, so look for the furthest.
      const at = from.findIndex(shows);
      const steps = at < 0 ? [] : from.splice(at).reverse();
      const wanted = Object.assign({}, ...steps.map(target));
      const rest = only(wanted, (holder) => !byHost(holder) || !holds(table, { [holder]: wanted[holder] }));
      to.push(...steps);
      if (Object.keys(rest).length) await host.write(rest, where);
      for (const { outcome, request, asker } of steps) {
        await host.publish(forwards ? outcome.done : outcome.undone, request, asker);
      }
    }
  }

  return {
    forget: () => histories.clear(),
    /** @param {Parameters<typeof followHost>} details */
    followHost: async (...details) => histories.size && inTurn(() => followHost(...details)),
    /** @param {Request} request @param {User} asker who the host says it is, never the request */
    serve: (request, asker) => inTurn(() => serve(request, asker)),
  };
}
