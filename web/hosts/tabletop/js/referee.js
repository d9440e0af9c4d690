// @ts-check
// The GM's side. Requests are served one at a time, each against the scene as the last left it.
/** @import { Outcome, Person, Table } from "./types" */

const MOST_UNDOS = 200;

/** @param {Outcome} done @returns {Outcome} */
function reversed(done) {
  const undone = (result) =>
    result && { headline: `Undone: ${result.headline}`, lines: [], dice_from: "none" };
  return {
    ...done,
    writes: done.writes.map((one) => ({ ...one, kept: one.back })),
    settings: done.settings && done.settings.slice(1),
    whole: undone(done.whole),
    public: undone(done.public),
  };
}

/** What each holder keeps, as text, to tell later whether any has changed. */
export function basis(/** @type {Table} */ table, /** @type {Outcome["writes"]} */ writes) {
  const holders = [{ holder: "scene", kept: table.kept }, ...table.people, ...table.things];
  return JSON.stringify(writes.map(({ holder }) => holders.find((one) => one.holder === holder)?.kept));
}

/**
 * A request has an `action`, and whatever else its host needs. One with `made` instead brings
 * the outcome of a roll that a GM made in secret.
 * @param {(call: object) => Promise<any>} call
 * @param {{
 *   read(request: any, asker: Person): Promise<Table>,
 *   secret?(request: any, asker: Person): {knower: string | null} | null,
 *   write(outcome: Outcome, table: Table, request: any): Promise<void>,
 *   publish(outcome: Outcome, request: any, asker: Person): Promise<unknown>,
 * }} host
 */
export function referee(call, host) {
  /** @type {Map<string, {outcome: Outcome, request: any, asker: Person}[]>} */
  const histories = new Map();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {Person} asker @returns {Promise<Outcome>} */
  async function decide(table, request, asker) {
    const { action, made } = request;
    if (made && asker.gm) {
      if (basis(table, made.writes) === request.basis) return made;
      throw new Error("The tokens have changed since that roll, so it was not applied.");
    }
    if (typeof action?.do !== "string") throw new Error('An action needs a name, as in {do: "fire"}.');
    const secret = host.secret?.(request, asker) ?? null;
    return call({ type: "judge", table, action, by_gm: asker.gm, secret });
  }

  /** @param {Person} asker */
  async function serve(request, asker) {
    const table = await host.read(request, asker);
    const history = histories.get(table.id) ?? [];
    if (request.action?.do === "undo" && asker.gm) {
      const last = history.at(-1);
      if (!last) throw new Error("There is nothing to undo.");
      const outcome = reversed(last.outcome);
      await host.write(outcome, table, last.request);
      history.pop();
      // It is told to those who were told of the roll.
      return host.publish(outcome, last.request, last.asker);
    }
    const outcome = await decide(table, request, asker);
    await host.write(outcome, table, request);
    histories.set(table.id, [...history.slice(1 - MOST_UNDOS), { outcome, request, asker }]);
    return host.publish(outcome, request, asker);
  }

  return {
    forget: () => histories.clear(),
    /** @param {Person} asker who the host says is asking, never who the request says */
    serve(request, asker) {
      const served = queue.then(() => serve(request, asker));
      queue = served.catch(() => {});
      return served;
    },
  };
}
