// What the module adds to Foundry's types.
import type { Result } from "../../tabletop/js/types";

export interface Setting {
  key: string;
  game?: string;
  group?: "rulings" | "walls";
  name: string;
  hint: string;
  choices: [string | number | boolean, string][];
  default: string | number | boolean;
}

declare global {
  interface RequiredModules {
    pointman: true;
  }
  interface SettingConfig {
    "pointman.game": string;
    /** In 14, in place of `core.rollMode`. */
    "core.messageMode": string;
  }
  interface FlagConfig {
    Token: { pointman: { kept: object } };
    Wall: { pointman: { kept: object } };
    Scene: { pointman: { kept: object } };
    ChatMessage: { pointman: { version: number; result: Result; abridged: boolean } };
  }
}
