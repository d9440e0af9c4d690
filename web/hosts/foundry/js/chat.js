// @ts-check
// Chat cards, and who may read them.
/** @import { Post, Posts, Report, Request, Roll, User } from "../../tabletop/js/types" */
import { asRoll } from "./rolls.js";
import { idOf } from "./scene.js";
import { userOf } from "./socket.js";

const MODES_13 = { publicroll: "public", blindroll: "blind", selfroll: "self" };
const MODES_14 = { public: "public", ic: "public", blind: "blind", self: "self" };

/** This user's chat mode. One that we don't know is taken as private. */
export function chatMode() {
  if (game.release.generation >= 14) {
    return MODES_14[game.settings.get("core", "messageMode")] ?? "gm";
  }
  return MODES_13[String(game.settings.get("core", "rollMode"))] ?? "gm";
}

// Foundry acts on [[...]], @Name[...] and web addresses even in plain text. A word joiner stops it.
const inert = (/** @type {string} */ text) => text.replace(/\[|:(?=\/\/)|\.(?=\w)/g, "\u2060$&");

/** @param {string} tag @param {(string | Node)[]} children */
function node(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children.map((child) => (typeof child === "string" ? inert(child) : child)));
  return made;
}

/** A playing card is named in its line, and is no die to show. */
const isDice = (/** @type {Roll} */ roll) => roll.use !== "card";

/** @param {Roll} roll */
function facesOf({ sides, dice, number, total }) {
  const faces = total ?? dice.map((die) => die.join("+")).join(", ");
  return node("small", `${number ?? dice.length}d${sides}: ${faces}`);
}

/** @param {Report} report @param {string} note */
function card({ headline, rows, lines, dice_from }, note) {
  const victims = rows.map(({ name, harm, effects }) => {
    const outcome = [harm, ...effects.map(({ text }) => text)].filter(Boolean).join(" · ");
    return node("li", node("b", name), " ", outcome);
  });
  const steps = lines.map(({ text, rolls }) => node("li", text, ...rolls.filter(isDice).map(facesOf)));
  const label = ["seeded", "typed"].includes(dice_from) ? ` (${dice_from} dice)` : "";
  const made = node("div", node("p", node("strong", headline), label));
  if (note) made.prepend(node("small", note));
  if (victims.length) made.append(node("ul", ...victims));
  if (steps.length) {
    made.append(node("details", node("summary", "Dice and working"), node("ol", ...steps)));
  }
  made.className = "pointman-card";
  return made.outerHTML;
}

/** @param {string} mode @param {User} asker */
function whisperedTo(mode, asker) {
  if (mode === "public") return [];
  // A player's shot changes the GM's tokens, so the GM always hears of it.
  if (mode === "self" && asker.gm) return [asker.id];
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/**
 * @param {Post} posted @param {string} mode @param {User} asker
 * @param {{speaker?: object, abridged?: boolean, echoed?: boolean, note?: string}} more
 */
export async function post(posted, mode, asker, more = {}) {
  const { speaker = { alias: "Pointman" }, abridged = false, echoed = false, note = "" } = more;
  // Foundry shows everyone a "???" for each private roll, and a hit has more rolls than a miss.
  const open = mode === "public" ? posted.result.lines.flatMap((line) => line.rolls) : [];
  const rolls = open.filter((roll) => isDice(roll) && roll.dice.length).map(asRoll);
  const blind = mode === "blind";
  const message = await ChatMessage.create({
    // An author can read a blind message that holds no roll.
    author: blind ? (game.users.activeGM ?? game.user).id : asker.id,
    speaker,
    content: card(posted.result, note),
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    whisper: whisperedTo(mode, asker),
    blind,
    flags: { pointman: { ...posted, abridged, echoed } },
  });
  return String(message?.id);
}

/** @param {Posts["speaker"]} speaker @param {Request} request */
function speakerOf(speaker, request) {
  if (!speaker) return undefined;
  const tokens = game.scenes.get(String(request.scene))?.tokens;
  const token = tokens?.find((one) => idOf(one) === speaker.id);
  return token ? ChatMessage.getSpeaker({ token }) : { alias: speaker.name };
}

/**
 * Post an outcome, and give the ids of its cards.
 * @param {Posts} posts @param {Request} request @param {User} asker
 */
export async function publish(posts, request, asker) {
  const mode = String(request.mode);
  const speaker = speakerOf(posts.speaker, request);
  const onlyGms = mode === "blind" || (mode !== "public" && asker.gm);
  if (onlyGms) return [await post(posts.whole, mode, asker, { speaker })];

  const abridged = JSON.stringify(posts.public) !== JSON.stringify(posts.whole);
  const echoed = abridged && posts.public?.result.headline === posts.whole.result.headline;
  const cards = posts.public ? [await post(posts.public, mode, asker, { speaker, abridged, echoed })] : [];
  if (!abridged) return cards;
  try {
    cards.push(await post(posts.whole, "gm", userOf(game.user), { speaker, note: "For the GM" }));
  } catch (error) {
    if (!cards.length) throw error; // Once the players have been told, the action stands.
  }
  return cards;
}

/** The GM needs no second card that says the same. @param {ChatMessage} message @param {HTMLElement} html */
export function hideEcho(message, html) {
  if (game.user.isGM && message.getFlag("pointman", "echoed")) html.style.display = "none";
}

/**
 * What a card holds, if this user may read it and has no fuller one.
 * @param {ChatMessage | undefined} message @returns {Post | null}
 */
export function postOn(message) {
  const result = message?.isContentVisible && message.getFlag("pointman", "result");
  if (!result || (game.user.isGM && message.getFlag("pointman", "abridged"))) return null;
  return { version: message.getFlag("pointman", "version"), result };
}
