// What the stages of the search share: their state, and the count of steps that bounds them.
import * as Effect from "effect/Effect";
import type { Random } from "../../../services/rng.ts";
import type { Board } from "./board.ts";
import type { Lexicon } from "./lexicon.ts";

/** The state of making one grid. */
export interface Search {
  readonly board: Board;
  /** Indexes into `DIRECTIONS`. */
  readonly directions: readonly number[];
  /** The listed and the blocked words. */
  readonly lexicon: Lexicon;
  readonly random: Random;
  readonly meter: Meter;
}

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)]!;
}

/** Long work in plain loops, which pauses at each `yield`. */
export type Sliced<Value> = Generator<void, Value, void>;

/** Steps between pauses. The engine interprets the loops at first, thirty times slower, so slices start small and grow. */
const FIRST_SLICE = 16_000;
const LARGEST_SLICE = 200_000;

/** Counts work in steps of a few nanoseconds. A clock would make a seed's puzzle depend on the machine. */
export class Meter {
  steps = 0;
  private nextPause = FIRST_SLICE;

  /** Adds `steps`, and tells whether it is time to pause. */
  isDue(steps = 0): boolean {
    this.steps += steps;
    if (this.steps < this.nextPause) return false;
    this.nextPause = this.steps + Math.min(LARGEST_SLICE, FIRST_SLICE / 2 + Math.floor(this.steps / 50));
    return true;
  }
}

/** Each pause ends the host's task, so signals, input, rendering and interruption get through. */
export function inSlices<Value>(work: Sliced<Value>): Effect.Effect<Value> {
  return Effect.suspend(() => {
    const slice = work.next();
    return slice.done ? Effect.succeed(slice.value) : Effect.andThen(Effect.yieldNow, inSlices(work));
  });
}
