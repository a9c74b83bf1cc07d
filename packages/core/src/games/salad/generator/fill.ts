import { EMPTY, NOWHERE } from "./board.ts";
import type { Filler } from "./filler.ts";
import type { Message } from "./message.ts";
import { anyOf, type Search, type Sliced } from "./search.ts";
import { type Stray, strayBetween, strayThrough } from "./strays.ts";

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
  const fixed = new Set(unused.slice(0, message.letters.length));
  message.letters.forEach((letter, index) => (board.letters[unused[index]!] = letter));
  const spare = unused.slice(fixed.size);
  for (const letter of filler.special) {
    fixed.add(plant(search, letter, spare));
    if (meter.isDue()) yield;
  }
  spare.forEach((cell) => (board.letters[cell] = anyOf(filler.usual, random)));

  let stubborn: Stray | undefined;
  for (let pass = 0; pass < PASSES && (pass === 0 || stubborn); pass++) {
    // A stray that resists leaves its cell redrawn, after which new ones may lie anywhere.
    stubborn = undefined;
    for (let axis = 0; axis < 4; axis++) {
      let from = board.cells[0]!;
      for (let stray; (stray = strayBetween(search, axis, from, board.cells.at(-1)!, 1, 0));) {
        const loose = stray.cells.filter((cell) => board.uses[cell] === 0 && !fixed.has(cell));
        const isMended = loose.length > 0 && redraw(search, anyOf(loose, random), filler);
        if (!isMended) stubborn = stray;
        from = stray.cells[0]! + (isMended ? 0 : 1);
        if (meter.isDue()) yield;
      }
      if (meter.isDue()) yield;
    }
  }
  if (stubborn) for (const cell of unused) board.letters[cell] = EMPTY;
  return stubborn;
}

/** Writes a letter into one of the `spare` cells where it spells nothing, and strikes off and gives that cell. */
function plant(search: Search, letter: number, spare: number[]): number {
  const first = search.random.below(spare.length || 1);
  for (let tries = 0; tries < Math.min(REDRAWS, spare.length); tries++) {
    const index = (first + tries) % spare.length;
    const cell = spare[index]!;
    search.board.letters[cell] = letter;
    if (!strayThrough(search, cell)) {
      spare[index] = spare.at(-1)!;
      spare.pop();
      return cell;
    }
    search.board.letters[cell] = EMPTY;
  }
  return NOWHERE;
}

function redraw(search: Search, cell: number, filler: Filler): boolean {
  for (let tries = 0; tries < REDRAWS; tries++) {
    search.board.letters[cell] = anyOf(tries < USUAL_REDRAWS ? filler.usual : filler.alphabet, search.random);
    if (!strayThrough(search, cell)) return true;
  }
  return false;
}
