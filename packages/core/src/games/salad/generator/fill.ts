import { EMPTY } from "./board.ts";
import type { Filler } from "./filler.ts";
import type { Message } from "./message.ts";
import { anyOf, type Search, type Sliced } from "./search.ts";
import { type Stray, strayFrom, strayThrough } from "./strays.ts";

const USUAL_REDRAWS = 4;
const REDRAWS = 40;
const PASSES = 12;

/**
 * Writes the message and the filler into the unused cells, and reads the whole grid: this is what makes a puzzle sound.
 * If a stray can't be redrawn, it is returned and those cells are empty again.
 */
export function* fill(search: Search, message: Message, filler: Filler): Sliced<Stray | undefined> {
  const { board, meter, random } = search;
  const unused = message.cells.filter((cell) => board.uses[cell] === 0);
  message.letters.forEach((letter, index) => (board.letters[unused[index]!] = letter));
  const spare = unused.slice(message.letters.length);
  for (const letter of filler.special) {
    plant(search, letter, spare);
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
      stubborn = mendFrom(search, cell, isLoose, filler) ?? stubborn;
      if (meter.isDue(12)) yield;
    }
  }
  if (stubborn) for (const cell of unused) board.letters[cell] = EMPTY;
  return stubborn;
}

/** Writes a letter into one of the `spare` cells where it spells nothing, and strikes that cell off. */
function plant(search: Search, letter: number, spare: number[]): void {
  const first = search.random.below(spare.length || 1);
  for (let tries = 0; tries < Math.min(REDRAWS, spare.length); tries++) {
    const index = (first + tries) % spare.length;
    const cell = spare[index]!;
    search.board.letters[cell] = letter;
    if (!strayThrough(search, cell)) {
      spare[index] = spare.at(-1)!;
      spare.pop();
      return;
    }
    search.board.letters[cell] = EMPTY;
  }
}

/** Redraws filler in the strays that start at a cell. Returns one that resisted, after which new ones may lie anywhere. */
function mendFrom(search: Search, start: number, isLoose: Uint8Array, filler: Filler): Stray | undefined {
  for (let axis = 0; axis < 4; axis++) {
    for (let stray; (stray = strayFrom(search, axis, start, start));) {
      const loose = stray.cells.filter((cell) => isLoose[cell]);
      if (loose.length === 0 || !redraw(search, anyOf(loose, search.random), filler)) return stray;
    }
  }
  return undefined;
}

function redraw(search: Search, cell: number, filler: Filler): boolean {
  for (let tries = 0; tries < REDRAWS; tries++) {
    search.board.letters[cell] = anyOf(tries < USUAL_REDRAWS ? filler.usual : filler.alphabet, search.random);
    if (!strayThrough(search, cell)) return true;
  }
  return false;
}
