// The search from an empty board to a full and sound one.
import { Annealer } from "./anneal.ts";
import { NOWHERE } from "./board.ts";
import { fill } from "./fill.ts";
import type { Filler } from "./filler.ts";
import type { Job } from "./job.ts";
import type { Coded } from "./lexicon.ts";
import { makeWayFor } from "./message.ts";
import { scatterClassically, scatterEvenly } from "./scatter.ts";
import type { Sliced } from "./slices.ts";
import type { Stray } from "./strays.ts";

/** How near the search came. With nothing unplaced, nothing missing and no stray, the board is finished. */
interface Outcome {
  readonly unplaced: readonly number[];
  /** How many more unused cells the message needs. */
  readonly missing: number;
  readonly stray?: Stray | undefined;
  readonly strayInMessage?: boolean;
}

interface Brief {
  readonly message: Coded;
  readonly filler: Filler;
  /** When to give up. It decides nothing else, so a search that succeeds does so with any larger number. */
  readonly coolings: number;
  readonly classic: boolean;
  readonly onPlaced: (count: number) => void;
}

const MOVES_AFTER_A_STRAY = 20;
/** A stray that comes back this often for each cooling allowed is not a matter of luck. */
const STRAYS_FOR_A_COOLING = 5;

export function* arrange(job: Job, { message, filler, coolings, classic, onPlaced }: Brief): Sliced<Outcome> {
  const { board, meter } = job;
  yield* classic ? scatterClassically(job) : scatterEvenly(job);
  const annealer = new Annealer(job);
  let best: Outcome = { unplaced: annealer.unplaced, missing: Infinity };
  let strays = 0;
  for (let movesOwed = 0; ; movesOwed--) {
    const { unplaced } = annealer;
    const missing = Math.max(0, message.length - board.freeCells);
    if ((unplaced.length - best.unplaced.length || missing - best.missing) < 0) best = { unplaced, missing };

    if (unplaced.length === 0 && missing === 0 && movesOwed <= 0) {
      const inMessage = yield* makeWayFor(job, message);
      const stray = inMessage ?? (yield* fill(job, message, filler));
      best = { unplaced, missing, stray, strayInMessage: inMessage !== undefined };
      if (!stray || ++strays > STRAYS_FOR_A_COOLING * coolings) return best;
      if (!inMessage) annealer.unplaced = takeWordIn(job, stray);
      movesOwed = MOVES_AFTER_A_STRAY;
    }
    if (classic || annealer.coolings >= coolings) return best;
    annealer.move();
    if (meter.isDue()) {
      onPlaced(board.words.length - best.unplaced.length);
      yield;
    }
  }
}

/** Takes out one of the words that help to spell a stray, if there is one. */
function takeWordIn({ board }: Job, stray: Stray): number[] {
  const words = stray.cells.flatMap((cell) => [0, 1, 2, 3].map((axis) => board.wordOver(axis, cell, cell)));
  const word = words.find((found) => found !== NOWHERE);
  if (word !== undefined) board.take(word);
  return board.unplaced();
}
