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
  readonly counter: StepCounter;
}

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)]!;
}

/** Long work in plain loops, which pauses at each `yield`. */
export type Pausable<Value> = Generator<void, Value, void>;

/** Steps between pauses. A JavaScript engine runs new code thirty times slower, so the first pauses come sooner. */
const FIRST_STRETCH = 16_000;
const LONGEST_STRETCH = 200_000;

/** Counts work in steps of a few nanoseconds. A clock would make a seed's puzzle depend on the machine. */
export class StepCounter {
  steps = 0;
  private stretch = FIRST_STRETCH;
  private nextPause = FIRST_STRETCH;

  /** Adds `steps`, and tells whether it is time to pause. */
  needsPause(steps = 0): boolean {
    this.steps += steps;
    if (this.steps < this.nextPause) return false;
    this.stretch = Math.min(LONGEST_STRETCH, this.stretch + 500);
    this.nextPause = this.steps + this.stretch;
    return true;
  }
}

/** Each pause ends the host's task, so signals, input, rendering and interruption get through. */
export function withPauses<Value>(work: Pausable<Value>): Effect.Effect<Value> {
  return Effect.suspend(() => {
    const next = work.next();
    return next.done ? Effect.succeed(next.value) : Effect.andThen(Effect.yieldNow, withPauses(work));
  });
}
