import type { Random } from "../../../services/rng.ts";
import type { Board } from "./board.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Meter } from "./slices.ts";

/** What every stage of making one grid works with. */
export interface Job {
  readonly board: Board;
  /** Indexes into `DIRECTIONS`. */
  readonly directions: readonly number[];
  readonly listed: Lexicon;
  readonly blocked: Lexicon;
  readonly random: Random;
  readonly meter: Meter;
}

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)]!;
}
