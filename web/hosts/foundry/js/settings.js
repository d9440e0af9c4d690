// @ts-check
// World settings. The build words them from the packs, into the manifest's flags.

/** @returns {import("./flags").Setting[]} */
const all = () => Object(game.modules.get("pointman").flags).pointman.settings;

/** @param {import("./flags").Setting} one @returns {"game"} */
const keyOf = (one) => /** @type {any} */ (one.game ? `${one.game}-${one.key}` : one.key);

/** Foundry's menus hold text, so a value is stored as text and looked up again. */
function valueOf(/** @type {import("./flags").Setting} */ one) {
  const stored = game.settings.get("pointman", keyOf(one));
  return one.choices.find(([value]) => String(value) === stored)?.[0] ?? one.default;
}

const members = (played, group) => all().filter((one) => one.game === played && one.group === group);

/** @param {() => void} onChange */
export function register(onChange) {
  for (const one of all()) {
    game.settings.register("pointman", keyOf(one), {
      name: one.name,
      hint: one.hint,
      scope: "world",
      config: true,
      type: String,
      choices: Object.fromEntries(one.choices),
      default: String(one.default),
      onChange,
    });
  }
}

export const gamePlayed = () => game.settings.get("pointman", "game");

/** @param {string} played @param {"rulings" | "walls"} group */
export const chosen = (played, group) =>
  Object.fromEntries(members(played, group).map((one) => [one.key, valueOf(one)]));

/** @param {string} played @param {{game?: string, rulings?: object}} changes */
export async function change(played, changes) {
  if (changes.game) await game.settings.set("pointman", "game", changes.game);
  for (const one of changes.rulings ? members(played, "rulings") : []) {
    const value = Object(changes.rulings)[one.key];
    if (value !== valueOf(one)) await game.settings.set("pointman", keyOf(one), String(value));
  }
}
