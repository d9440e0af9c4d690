// @ts-check
// The room: who is in it, its settings, and messages between its browsers.
import OBR from "@owlbear-rodeo/sdk";
import { randomHex } from "../../../js/runtime.js";

export const KEY = "pointman/kept";
const CHANNEL = "pointman/messages";
const VERSION = 1;
// A broadcast holds 16 kB, and a character may take four bytes.
const PART = 3000;

/** Everyone in the room, this player first. */
export async function everyone() {
  const [connectionId, role, others] = await Promise.all([
    OBR.player.getConnectionId(),
    OBR.player.getRole(),
    OBR.party.getPlayers(),
  ]);
  return [{ id: OBR.player.id, connectionId, role }, ...others].map((one) => ({
    id: one.id,
    connection: one.connectionId,
    gm: one.role === "GM",
  }));
}

/** @returns {Promise<{game: string, fog: boolean, rulings: Record<string, object>}>} */
export async function settings() {
  const kept = Object((await OBR.room.getMetadata())[KEY]);
  if (kept.version > VERSION) throw new Error("A newer Pointman stored this room's settings.");
  return { game: kept.game === "zone" ? "zone" : "shotgun", fog: kept.fog !== false, rulings: Object(kept.rulings) };
}

export async function changeSettings(changes) {
  await OBR.room.setMetadata({ [KEY]: { ...(await settings()), ...changes, version: VERSION } });
}

/** @param {object} message @param {"LOCAL" | "REMOTE" | "ALL"} destination */
export async function send(message, destination) {
  const [characters, id] = [Array.from(JSON.stringify(message)), randomHex(8)];
  const count = Math.ceil(characters.length / PART);
  for (let at = 0; at < count; at++) {
    const text = characters.slice(at * PART, (at + 1) * PART).join("");
    await OBR.broadcast.sendMessage(CHANNEL, { id, at, count, text }, { destination });
  }
}

/** To one connection. Unless that is this browser's own, everyone else hears it too. */
export async function sendTo(message, /** @type {string} */ connection) {
  await send(message, connection === (await OBR.player.getConnectionId()) ? "LOCAL" : "REMOTE");
}

/**
 * Whole messages, in order, each with who the room says sent it.
 * @typedef {Awaited<ReturnType<typeof everyone>>[number]} Member
 * @param {(message: any, sender: Member, self: Member) => void} hear
 */
export function listen(hear) {
  const arriving = new Map();
  let heard = Promise.resolve();
  OBR.broadcast.onMessage(CHANNEL, ({ data, connectionId }) => {
    const { id, at, count, text } = Object(data);
    const key = `${connectionId} ${id}`;
    const parts = { ...arriving.get(key), [at]: text };
    arriving.set(key, parts);
    if (Object.keys(parts).length !== count) return;
    arriving.delete(key);
    heard = heard.then(async () => {
      const people = await everyone();
      const sender = people.find((one) => one.connection === connectionId);
      if (sender) hear(Object(JSON.parse(Object.values(parts).join(""))), sender, people[0]);
    }).catch((error) => console.warn("Pointman dropped a message that it could not read.", error));
  });
}
