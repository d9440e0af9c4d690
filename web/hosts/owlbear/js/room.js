// @ts-check
// The room: who is in it, and what Pointman keeps in its metadata.
import OBR from "@owlbear-rodeo/sdk";
import { queued, retried } from "./retry.js";

export const KEY = "pointman/kept";
export const CHARACTERS = "pointman/characters";
export const PLAYERS = "pointman/players";
// All extensions share a room's 16 kB.
const MOST_PLAYERS = 24;

/** Everyone in the room, this player first. */
export async function everyone() {
  const [connectionId, role, others] = await retried(() =>
    Promise.all([OBR.player.getConnectionId(), OBR.player.getRole(), OBR.party.getPlayers()]),
  );
  return [{ id: OBR.player.id, connectionId, role }, ...others].map((one) => ({
    id: one.id,
    connection: one.connectionId,
    gm: one.role === "GM",
  }));
}

/** @param {string} key @param {object} changes a null removes its key */
export const changeRoom = (key, changes) =>
  queued(async () => {
    const merged = { ...Object((await OBR.room.getMetadata())[key]), ...changes };
    const kept = Object.entries(merged).filter(([, value]) => value !== null);
    await OBR.room.setMetadata({ [key]: Object.fromEntries(kept) });
  });

/**
 * The ids of the players who are here, or who were players when they were last here.
 * @param {Record<string, unknown>} metadata the room's
 * @param {{id: string, gm: boolean}[]} present
 * @returns {string[]}
 */
export function playersOf(metadata, present) {
  const earlier = [metadata[PLAYERS] ?? []].flat().map(String);
  const absent = earlier.filter((id) => !present.some((one) => one.id === id));
  const here = present.filter((one) => !one.gm).map((one) => one.id);
  return [...new Set([...absent, ...here])].slice(-MOST_PLAYERS);
}

/** So that a character stays a friend while their player is away. */
export async function rememberPlayers() {
  const [metadata, present] = await Promise.all([retried(() => OBR.room.getMetadata()), everyone()]);
  const [known, players] = [playersOf(metadata, []), playersOf(metadata, present)];
  if (present[0].gm && String(known.sort()) !== String([...players].sort())) {
    await queued(() => OBR.room.setMetadata({ [PLAYERS]: players }));
  }
}
