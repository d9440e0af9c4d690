// The packs that a site's workshop hands to that site's roller, in this browser.

/** @param {string} site any address in the site's own folder */
export const playedKey = (site) => `pointman.packs.${new URL(".", site).pathname}`;

/** A page's payload with the workshop's packs in it. An embed shows what its readers get instead. */
export function withWorkshopPacks(payload) {
  if (payload.home !== "./" || parent !== window) return payload;
  try {
    const { packs = {}, icons } = JSON.parse(localStorage.getItem(playedKey(location.href)) ?? "{}");
    // The workshop brings packs of another version up to date when it is next opened.
    const games = Object.keys(packs).filter((game) => packs[game].version === payload.packs[game]?.version);
    if (!games.length) return payload;
    const played = structuredClone(payload);
    for (const game of games) {
      played.packs[game] = packs[game];
      played.first[game] = [];
    }
    return { ...played, icons: payload.icons + icons };
  } catch {
    return payload; // Storage is blocked.
  }
}
