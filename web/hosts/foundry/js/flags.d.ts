// What the module adds to Foundry's types.
import type { Report } from "../../tabletop/js/types";

/** These two are written by settings.py and systems.py. */
export interface Setting {
  key: string;
  path: string;
  name: string;
  hint: string;
  choices: [string | number | boolean, string][];
  default: string | number | boolean;
}

export interface System {
  id: string;
  paths: string[];
  item_types: string[];
  item_paths: string[];
}

export interface ModuleFlags {
  settings: Setting[];
  systems: System[];
}

declare global {
  interface RequiredModules {
    pointman: true;
  }
  interface SettingConfig {
    "pointman.game": string;
    "pointman.characters": string;
    /** In 14, in place of `core.rollMode`. */
    "core.messageMode": string;
  }
  interface FlagConfig {
    Token: { pointman: { kept: string } };
    Wall: { pointman: { kept: string } };
    Scene: { pointman: { kept: string } };
    ChatMessage: { pointman: { version: number; result: Report; abridged: boolean; echoed: boolean } };
  }
}
