// The packs that a site's workshop hands to that site's roller, in this browser.

/** @param {string} site any address in the site's own folder */
export const playedKey = (site) => `pointman.packs.${new URL(".", site).pathname}`;

/**
 * A page's payload with the workshop's packs in it. An embed shows what its readers get instead.
 * `ready` is false when the site's PDFs were printed from other packs.
 */
export function withWorkshopPacks(payload) {
  if (payload.home !== "./" || parent !== window) return payload;
  try {
    const stored = JSON.parse(localStorage.getItem(playedKey(location.href)) ?? "null");
    // The workshop brings packs of another version up to date when it is next opened.
    const packs = Object.entries(stored?.packs ?? {}).filter(([game, pack]) => pack.version === payload.packs[game]?.version);
    if (!packs.length) return payload;
    return { ...payload, packs: { ...payload.packs, ...Object.fromEntries(packs) }, icons: payload.icons + stored.icons, first: {}, ready: false };
  } catch {
    return payload; // Storage is blocked.
  }
}
