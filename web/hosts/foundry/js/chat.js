// @ts-check
// Chat cards, and who may read them.
/** @import { Outcome, Person, Result } from "../../tabletop/js/types" */
import { asRoll } from "./rolls.js";
import { idOf } from "./scene.js";

const VERSION = 1;
const MODES_13 = { publicroll: "public", blindroll: "blind", selfroll: "self" };
const MODES_14 = { public: "public", ic: "public", blind: "blind", self: "self" };

/** This user's chat mode. One that we don't know is taken as private. */
export function chatMode() {
  if (game.release.generation >= 14) return MODES_14[game.settings.get("core", "messageMode")] ?? "gm";
  return MODES_13[String(game.settings.get("core", "rollMode"))] ?? "gm";
}

// Foundry acts on [[...]], @Name[...] and web addresses even in plain text. An invisible joiner stops it.
const inert = (/** @type {string} */ text) => text.replace(/\[|:(?=\/\/)|\.(?=\w)/g, "\u2060$&");

/** @param {string} tag @param {(string | Node)[]} children */
function node(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children.map((child) => (typeof child === "string" ? inert(child) : child)));
  return made;
}

/** @param {Result} result @param {string} note */
function card({ headline, lines, dice_from }, note) {
  const steps = lines.map(({ text, rolls }) => {
    const faces = rolls.map(({ sides, dice }) => `${dice.length}d${sides}: ${dice.map((die) => die.join("+")).join(", ")}`);
    return node("li", text, ...faces.map((one) => node("small", one)));
  });
  const label = ["seeded", "typed"].includes(dice_from) ? ` (${dice_from} dice)` : "";
  const made = node("div", node("p", node("strong", headline), label));
  if (note) made.prepend(node("small", note));
  if (steps.length) made.append(node("details", node("summary", "Dice and working"), node("ol", ...steps)));
  made.className = "pointman-card";
  return made.outerHTML;
}

const gms = () => game.users.filter((user) => user.isGM).map((user) => user.id);

/**
 * @param {Result} result
 * @param {string} mode
 * @param {Person} asker
 * @param {{token?: TokenDocument, abridged?: boolean, note?: string}} more with a `note`, it is
 *   for the GM alone, and has no rolls: Foundry tells everyone when there is a private roll
 */
export async function post(result, mode, asker, { token, abridged = false, note = "" } = {}) {
  const rolls = note ? [] : result.lines.flatMap((line) => line.rolls.map(asRoll));
  // A player's shot changes the GM's tokens, so the GM always hears of it.
  const whisper = mode === "public" ? [] : mode === "self" && asker.gm ? [asker.id] : gms();
  const blind = mode === "blind";
  const message = await ChatMessage.create({
    // An author can read a blind message that holds no roll.
    author: blind && !rolls.length ? game.user.id : asker.id,
    speaker: token ? ChatMessage.getSpeaker({ token }) : { alias: "Pointman" },
    content: card(result, note),
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    whisper,
    blind,
    flags: { pointman: { version: VERSION, result, abridged } },
  });
  return message?.id;
}

/** Post an outcome, and give the id of the card that its asker should read. */
export async function publish(/** @type {Outcome} */ outcome, request, /** @type {Person} */ asker) {
  const abridged = JSON.stringify(outcome.public) !== JSON.stringify(outcome.whole);
  const token = game.scenes.get(request.scene)?.tokens.find((one) => idOf(one) === outcome.speaker);
  const open = outcome.public && (await post(outcome.public, request.mode, asker, { token, abridged }));
  if (!abridged) return open;
  const note = outcome.public ? "For the GM, with the unseen tokens" : "For the GM";
  const whole = await post(outcome.whole, "gm", { id: game.user.id, gm: true }, { note });
  return asker.gm ? whole : open;
}

/** The result on a card, if this user may read it and has no fuller one. */
export function resultOn(/** @type {ChatMessage | undefined} */ message) {
  if (!message?.isContentVisible || message.getFlag("pointman", "version") !== VERSION) return null;
  return game.user.isGM && message.getFlag("pointman", "abridged") ? null : message.getFlag("pointman", "result");
}
