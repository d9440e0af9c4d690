// @ts-check
// Messages of any length between a room's browsers.
import OBR from "@owlbear-rodeo/sdk";
import { randomHex } from "../../../js/runtime.js";
import { queued } from "./retry.js";
import { everyone } from "./room.js";

const CHANNEL = "pointman/messages";
// A broadcast holds 16 kB, and a character may take four bytes.
const PART = 3000;
const REMEMBERED = 200;

/** @param {object} message @param {"LOCAL" | "REMOTE"} destination */
export async function send(message, destination) {
  const [characters, id] = [Array.from(JSON.stringify(message)), randomHex(8)];
  const count = Math.ceil(characters.length / PART);
  for (let at = 0; at < count; at++) {
    const text = characters.slice(at * PART, (at + 1) * PART).join("");
    await queued(() => OBR.broadcast.sendMessage(CHANNEL, { id, at, count, text }, { destination }));
  }
}

/** To one connection. Unless that is this browser's own, everyone else hears it too. */
export async function sendTo(message, /** @type {string} */ connection) {
  const [self] = await everyone();
  await send(message, connection === self.connection ? "LOCAL" : "REMOTE");
}

/**
 * Whole messages, once each and in order, with who the room says sent them.
 * @typedef {Awaited<ReturnType<typeof everyone>>[number]} Member
 * @param {(message: any, sender: Member, self: Member) => void} hear
 */
export function listen(hear) {
  const arriving = new Map();
  /** @type {string[]} */
  let arrived = [];
  let heard = Promise.resolve();

  async function deliver(/** @type {string} */ text, /** @type {string} */ connection) {
    const people = await everyone();
    const sender = people.find((one) => one.connection === connection);
    if (sender) hear(Object(JSON.parse(text)), sender, people[0]);
  }

  OBR.broadcast.onMessage(CHANNEL, ({ data, connectionId }) => {
    const { id, at, count, text } = Object(data);
    const key = `${connectionId} ${id}`;
    if (arrived.includes(key)) return;
    const parts = { ...arriving.get(key), [at]: text };
    arriving.set(key, parts);
    if (Object.keys(parts).length !== count) return;
    arriving.delete(key);
    arrived = [...arrived.slice(-REMEMBERED), key];
    heard = heard
      .then(() => deliver(Object.values(parts).join(""), connectionId))
      .catch((error) => console.warn("Pointman dropped a message that it could not read.", error));
  });
}
