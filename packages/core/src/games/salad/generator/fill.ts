import { NOWHERE } from "./board.ts";
import type { Filler } from "./filler.ts";
import { EMPTY } from "./layout.ts";
import type { HiddenMessage } from "./message.ts";
import { anyOf, type Search, type Pausable } from "./search.ts";
import { type Stray, strayBetween, strayThrough } from "./strays.ts";

/** A cell is redrawn so often from the usual letters, and then from the whole alphabet. */
const USUAL_REDRAWS = 4;
const REDRAWS = 40;
/** How often the grid is read while a stray lasts. */
const READINGS = 12;

/**
 * Writes the message and the filler into the unused cells, and reads the whole grid: this is what makes a puzzle sound.
 * If a stray can't be redrawn, it is returned and those cells are empty again.
 */
export function* fill(search: Search, message: HiddenMessage, filler: Filler): Pausable<Stray | undefined> {
  const { board, counter } = search;
  const unused = message.cells.filter((cell) => board.uses[cell] === 0);
  const fixed = new Set(unused.slice(0, message.letters.length));
  message.letters.forEach((letter, index) => (board.letters[unused[index]!] = letter));
  const spare = unused.slice(fixed.size);
  for (const letter of filler.special) {
    fixed.add(writeOnce(search, letter, spare));
    if (counter.needsPause()) yield;
  }
  writeFiller(search, spare, filler);

  let lasting: Stray | undefined;
  for (let reading = 0; reading < READINGS; reading++) {
    lasting = undefined;
    for (let axis = 0; axis < 4; axis++) lasting = (yield* mendAlong(search, axis, fixed, filler)) ?? lasting;
    // A stray that lasts leaves its cell redrawn, after which new ones may lie anywhere.
    if (!lasting) return undefined;
  }
  for (const cell of unused) board.letters[cell] = EMPTY;
  return lasting;
}

function writeFiller({ board, random }: Search, cells: readonly number[], filler: Filler): void {
  for (const cell of cells) board.letters[cell] = anyOf(filler.usual, random);
}

/** Redraws a cell of each stray along an axis, but none that is `fixed`. Returns the last stray that this did not mend. */
function* mendAlong(
  search: Search,
  axis: number,
  fixed: ReadonlySet<number>,
  filler: Filler,
): Pausable<Stray | undefined> {
  const { board, counter, random } = search;
  let lasting: Stray | undefined;
  let from = board.layout.cells[0]!;
  for (;;) {
    const stray = strayBetween(search, axis, from, board.layout.cells.at(-1)!, 1, 0);
    if (counter.needsPause()) yield;
    if (!stray) return lasting;
    const loose = stray.cells.filter((cell) => board.uses[cell] === 0 && !fixed.has(cell));
    const isMended = loose.length > 0 && redraw(search, anyOf(loose, random), filler);
    if (!isMended) lasting = stray;
    from = stray.cells[0]! + (isMended ? 0 : 1);
  }
}

/** Writes a letter into one of the `spare` cells where it spells nothing. Returns that cell, which is no longer spare. */
function writeOnce(search: Search, letter: number, spare: number[]): number {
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
