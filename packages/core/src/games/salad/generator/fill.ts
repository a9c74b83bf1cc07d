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
  const { board, meter, random } = job;
  const unused = board.cells.filter((cell) => board.uses[cell] === 0);
  message.forEach((letter, index) => (board.letters[unused[index]!] = letter));
  const spare = unused.slice(message.length);
  for (const letter of filler.special) {
    plant(job, letter, spare);
    if (meter.isDue()) yield;
  }
  const isLoose = new Uint8Array(board.letters.length);
  for (const cell of spare) {
    isLoose[cell] = 1;
    board.letters[cell] = anyOf(filler.usual, random);
    if (meter.isDue(4)) yield;
  }

  let stubborn: Stray | undefined;
  for (let pass = 0; pass < PASSES && (pass === 0 || stubborn); pass++) {
    stubborn = undefined;
    for (const cell of board.cells) {
      stubborn = mendFrom(job, cell, isLoose, filler) ?? stubborn;
      if (meter.isDue(12)) yield;
    }
  }
  if (stubborn) for (const cell of unused) board.letters[cell] = EMPTY;
  return stubborn;
}

/** Writes a letter into one of the `spare` cells where it spells nothing, and strikes that cell off. */
function plant(job: Job, letter: number, spare: number[]): void {
  const first = job.random.below(spare.length || 1);
  for (let tries = 0; tries < Math.min(REDRAWS, spare.length); tries++) {
    const index = (first + tries) % spare.length;
    const cell = spare[index]!;
    job.board.letters[cell] = letter;
    if (!strayThrough(job, cell)) {
      spare[index] = spare.at(-1)!;
      spare.pop();
      return;
    }
    job.board.letters[cell] = EMPTY;
  }
}

/** Redraws filler in the strays that start at a cell. Returns one that resisted, after which new ones may lie anywhere. */
function mendFrom(job: Job, start: number, isLoose: Uint8Array, filler: Filler): Stray | undefined {
  for (let axis = 0; axis < 4; axis++) {
    for (let stray; (stray = strayFrom(job, axis, start, start));) {
      const loose = stray.cells.filter((cell) => isLoose[cell]);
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
