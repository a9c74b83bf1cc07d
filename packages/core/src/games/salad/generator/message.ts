// The hidden message takes the first unused cells, so only moving words can change what its letters spell there.
import { EMPTY } from "./layout.ts";
import type { Coded } from "./lexicon.ts";
import { placeAlong } from "./scatter.ts";
import { anyOf, type Search, type Pausable } from "./search.ts";
import { tryAt } from "./spots.ts";
import { type Stray, strayThrough } from "./strays.ts";

const MOVES = 200;

/** `cells` are all of the grid's, in the order in which the message is read. */
export interface HiddenMessage {
  readonly letters: Coded;
  readonly cells: readonly number[];
}

/** Moves words until the message would spell no stray. Returns one that is left, if that fails. */
export function* makeWayFor(search: Search, message: HiddenMessage): Pausable<Stray | undefined> {
  const { board, random } = search;
  let strays = straysOf(search, message);
  for (let move = 0; move < MOVES && strays.length > 0; move++) {
    const before = [...board.spots];
    const isSound =
      moveWordsAt(search, anyOf(anyOf(strays, random).cells, random)) && board.freeCells >= message.letters.length;
    const after = isSound ? straysOf(search, message) : undefined;
    if (after && after.length <= strays.length) strays = after;
    else board.restore(before);
    if (search.counter.needsPause(before.length)) yield;
  }
  return strays[0];
}

/** Moves the words that use a cell, or lays a word over an unused one. Tells whether every word has a place again. */
function moveWordsAt(search: Search, cell: number): boolean {
  const { board, directions, random } = search;
  const clear = (some: number): void => board.wordsAt(some).forEach((word) => board.take(word));
  if (board.uses[cell]! > 0) clear(cell);
  else {
    const word = random.below(board.words.length);
    const direction = anyOf(directions, random);
    const { length } = board.words[word]!;
    const stride = board.strides[direction]!;
    const first = cell - random.below(length) * stride;
    const cells = Array.from({ length }, (_, index) => first + index * stride);
    if (!cells.every((some) => board.letters[some]! >= EMPTY)) return false;
    board.take(word);
    if (!board.fits(word, first * 8 + direction)) cells.forEach(clear);
    if (!tryAt(search, word, first * 8 + direction)) return false;
  }
  return board.unplaced().every((word) => placeAlong(search, word, anyOf(directions, random)));
}

/** A stray for each cell that would complete one. */
function straysOf(search: Search, message: HiddenMessage): Stray[] {
  const { letters } = search.board;
  const written: number[] = [];
  const strays: Stray[] = [];
  for (let index = 0; written.length < message.letters.length; index++) {
    const cell = message.cells[index]!;
    search.counter.steps++;
    if (letters[cell] !== EMPTY) continue;
    letters[cell] = message.letters[written.length]!;
    written.push(cell);
    const stray = strayThrough(search, cell);
    if (stray) strays.push(stray);
  }
  for (const cell of written) letters[cell] = EMPTY;
  return strays;
}
