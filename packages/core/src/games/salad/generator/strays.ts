// Finds what a puzzle must not show: a listed or blocked word that does not lie wholly inside one placed word.
import { NOWHERE } from "./board.ts";
import { EMPTY } from "./layout.ts";
import { type Coded, END, extended, mayHold } from "./lexicon.ts";
import type { Search } from "./search.ts";

export interface Stray {
  readonly word: Coded;
  readonly cells: readonly number[];
}

/**
 * The first stray along an axis whose lower end is one of the cells from `first` to `last`, `step` apart, and whose upper
 * end is at `reach` or beyond.
 */
export function strayBetween(
  search: Search,
  axis: number,
  first: number,
  last: number,
  step: number,
  reach: number,
): Stray | undefined {
  const { board, lexicon, counter } = search;
  const { letters } = board;
  const { beginnings } = lexicon;
  const stride = board.strides[axis]!;
  const hasPairs = lexicon.shortest === 2;
  for (let low = first; low <= last; low += step) {
    counter.steps += 3;
    let hash = extended(extended(0, letters[low]!), letters[low + stride]!);
    let high = low + stride;
    // Most pairs of letters start some word, so the first look is at three unless a word has only two.
    if (!hasPairs) hash = extended(hash, letters[(high += stride)]!);
    while (mayHold(beginnings, hash) && letters[high]! > EMPTY) {
      if (high >= reach && mayHold(beginnings, extended(hash, END)) && board.wordOver(axis, low, high) === NOWHERE) {
        const stray = strayOn(search, low, high, stride, hash);
        if (stray) return stray;
      }
      hash = extended(hash, letters[(high += stride)]!);
    }
  }
  return undefined;
}

/** Hashes can agree by chance, so the letters themselves decide. */
function strayOn(
  { board, lexicon, counter }: Search,
  low: number,
  high: number,
  stride: number,
  hash: number,
): Stray | undefined {
  const cells: number[] = [];
  const letters: number[] = [];
  for (let cell = low; cell <= high; cell += stride) {
    cells.push(cell);
    letters.push(board.letters[cell]!);
  }
  counter.steps += 40;
  const word = lexicon.find(letters, hash);
  return word && { word, cells };
}

/** A stray along an axis that touches the cells from `low` to `high`. */
function strayAlong(search: Search, axis: number, low: number, high: number): Stray | undefined {
  const { letters, strides } = search.board;
  const stride = strides[axis]!;
  const furthest = low - (search.lexicon.longest - 1) * stride;
  let first = low;
  while (first > furthest && letters[first - stride]! > EMPTY) first -= stride;
  return strayBetween(search, axis, first, high, stride, low);
}

export function strayThrough(search: Search, cell: number): Stray | undefined {
  let stray: Stray | undefined;
  for (let axis = 0; axis < 4 && !stray; axis++) stray = strayAlong(search, axis, cell, cell);
  return stray;
}

/** Whether a placed word helps to spell a stray. */
export function makesStray(search: Search, word: number): boolean {
  const { board } = search;
  const spot = board.spots[word]!;
  const stride = board.strides[spot & 3]!;
  const low = board.lowerEnd(word, spot);
  const high = low + (board.words[word]!.length - 1) * stride;
  for (let axis = 0; axis < 4; axis++) {
    if (axis === (spot & 3)) continue;
    const across = board.strides[axis]!;
    for (let cell = low; cell <= high; cell += stride) {
      const hasNeighbour = board.letters[cell - across]! > EMPTY || board.letters[cell + across]! > EMPTY;
      if (hasNeighbour && strayAlong(search, axis, cell, cell)) return true;
    }
  }
  return strayAlong(search, spot & 3, low, high) !== undefined;
}
