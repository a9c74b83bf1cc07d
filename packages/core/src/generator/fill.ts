import { EMPTY } from "./board.ts";
import type { Filler } from "./filler.ts";
import { anyOf, type Job } from "./job.ts";
import type { Coded } from "./lexicon.ts";
import type { Sliced } from "./slices.ts";
import { type Stray, strayFrom, strayThrough } from "./strays.ts";

const USUAL_REDRAWS = 4;
const REDRAWS = 40;
const PASSES = 12;

/**
 * Writes the message and the filler into the unused cells, and reads the whole grid: this is what makes a puzzle sound.
 * If a stray can't be redrawn, it is returned and those cells are empty again.
 */
export function* fill(job: Job, message: Coded, filler: Filler): Sliced<Stray | undefined> {
  const { cells, letters, uses } = job.board;
  const unused = cells.filter((cell) => uses[cell] === 0);
  unused.forEach((cell, index) => (letters[cell] = message[index] ?? anyOf(filler.usual, job.random)));
  const firstFiller = unused[message.length] ?? letters.length;

  let stubborn: Stray | undefined;
  for (let pass = 0; pass < PASSES && (pass === 0 || stubborn); pass++) {
    stubborn = undefined;
    for (const cell of cells) {
      stubborn = mendFrom(job, cell, firstFiller, filler) ?? stubborn;
      if (job.meter.isDue(12)) yield;
    }
  }
  if (stubborn) for (const cell of unused) letters[cell] = EMPTY;
  else yield* plant(job, filler.special, unused.slice(message.length));
  return stubborn;
}

/** Redraws filler in the strays that start at a cell. Returns one that resisted, after which new ones may lie anywhere. */
function mendFrom(job: Job, start: number, firstFiller: number, filler: Filler): Stray | undefined {
  for (let axis = 0; axis < 4; axis++) {
    for (let stray; (stray = strayFrom(job, axis, start, start));) {
      const loose = stray.cells.filter((cell) => cell >= firstFiller && job.board.uses[cell] === 0);
      if (loose.length === 0 || !redraw(job, anyOf(loose, job.random), filler)) return stray;
    }
  }
  return undefined;
}

function redraw(job: Job, cell: number, filler: Filler): boolean {
  for (let tries = 0; tries < REDRAWS; tries++) {
    job.board.letters[cell] = anyOf(tries < USUAL_REDRAWS ? filler.usual : filler.alphabet, job.random);
    if (!strayThrough(job, cell)) return true;
  }
  return false;
}

/** Writes each letter into one of the `spare` cells, where that spells nothing. */
function* plant(job: Job, special: Coded, spare: number[]): Sliced<void> {
  const { letters } = job.board;
  for (const letter of special) {
    const first = job.random.below(spare.length || 1);
    for (let tries = 0; tries < Math.min(REDRAWS, spare.length); tries++) {
      const index = (first + tries) % spare.length;
      const cell = spare[index]!;
      const before = letters[cell]!;
      letters[cell] = letter;
      if (!strayThrough(job, cell)) {
        spare.splice(index, 1);
        break;
      }
      letters[cell] = before;
    }
    if (job.meter.isDue()) yield;
  }
}
