// What passes between an adapter and web/hosts/tabletop/widget. Lengths are in squares.

export interface Person {
  id: string;
  gm: boolean;
}

export interface Entry {
  /** What only the host can change. `x` and `y` are the centre. */
  place: { id: string; name: string; x: number; y: number; width: number; height: number };
  /** The token, wall or prop that keeps this piece's numbers, and what it keeps now. */
  holder: string;
  kept: unknown;
  /** Values for until Pointman keeps others. */
  start: object;
  /** Players don't know that it is there. */
  hidden: boolean;
  /** Not hidden, but out of every player's sight: it is only named if it takes part. */
  unseen?: boolean;
  /** Whoever is asking may act for it. */
  owned?: boolean;
}

export interface Table {
  id: string;
  title: string;
  game: string;
  rulings: object;
  square: number;
  unit: string;
  reader: Person;
  kept: unknown;
  people: Entry[];
  things: Entry[];
}

export interface Result {
  headline: string;
  lines: { text: string; rolls: Thrown[] }[];
  dice_from: string;
}

export interface Thrown {
  sides: number;
  use: "sum" | "highest" | "each";
  dice: number[][];
}

export interface Outcome {
  /** `back` is what undoes it. The holder "scene" is the scene itself. */
  writes: { holder: string; kept: any; back: any }[];
  /** The settings to make, then those that undo it. */
  settings: { game?: string; rulings?: object }[] | null;
  /** What the GM may read, and what players may. */
  whole: Result;
  public?: Result | null;
  speaker?: string | null;
  /** The GM's own upkeep, which is not announced. */
  routine?: boolean;
}
