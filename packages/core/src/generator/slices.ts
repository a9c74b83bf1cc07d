import * as Effect from "effect/Effect";

/** Long work in plain loops, which pauses at each `yield`. */
export type Sliced<Value> = Generator<void, Value, void>;

/** About half a millisecond once the engine has compiled the loops, and still within a frame before it has. */
const STEPS_IN_A_SLICE = 60_000;

/** Counts work in steps of a few nanoseconds. A clock would make a seed's puzzle depend on the machine. */
export class Meter {
  steps = 0;
  private nextPause = STEPS_IN_A_SLICE;

  /** Adds `steps`, and tells whether it is time to pause. */
  isDue(steps = 0): boolean {
    this.steps += steps;
    if (this.steps < this.nextPause) return false;
    this.nextPause = this.steps + STEPS_IN_A_SLICE;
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
