// @ts-check
// World settings. The build words them from the packs, into the manifest's flags.
/** @import { ModuleFlags, Setting } from "./flags" */

/** @returns {ModuleFlags} */
export const moduleFlags = () => Object(game.modules.get("pointman").flags).pointman;

/** @param {Setting} setting @returns {"game"} */
const keyOf = (setting) => /** @type {any} */ (setting.key);

/** Foundry's menus hold text, so a value is stored as text and looked up again. */
function chosen(/** @type {Setting} */ setting) {
  const stored = game.settings.get("pointman", keyOf(setting));
  return setting.choices.find(([value]) => String(value) === stored)?.[0] ?? setting.default;
}

/** @param {() => void} onChange */
export function register(onChange) {
  const common = /** @type {const} */ ({ scope: "world", type: String, onChange });
  for (const setting of moduleFlags().settings) {
    game.settings.register("pointman", keyOf(setting), {
      ...common,
      name: setting.name,
      hint: setting.hint,
      config: true,
      choices: Object.fromEntries(setting.choices),
      default: String(setting.default),
    });
  }
  game.settings.register("pointman", "characters", { ...common, config: false, default: "{}" });
}

/** Every setting, each at its `path`. */
export function readSettings() {
  const settings = {};
  for (const one of moduleFlags().settings) {
    foundry.utils.setProperty(settings, one.path, chosen(one));
  }
  return settings;
}

/** @param {object} settings as `readSettings` gives them */
export async function writeSettings(settings) {
  for (const one of moduleFlags().settings) {
    const value = foundry.utils.getProperty(settings, one.path) ?? one.default;
    if (value !== chosen(one)) await game.settings.set("pointman", keyOf(one), String(value));
  }
}

/** Linked characters' numbers. They belong to the world, so that no actor is ever written to. */
export const readCharacters = () => JSON.parse(game.settings.get("pointman", "characters"));

/** @param {Record<string, unknown>} changed */
export async function writeCharacters(changed) {
  const characters = { ...readCharacters(), ...changed };
  await game.settings.set("pointman", "characters", JSON.stringify(characters));
}
