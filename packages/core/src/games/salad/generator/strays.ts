// Finds what a puzzle must not show: a listed or blocked word that does not lie wholly inside one placed word.
import { EMPTY, NOWHERE } from "./board.ts";
import { type Coded, opening, type Pattern } from "./lexicon.ts";
import { type Search } from "./search.ts";

export interface Stray {
  readonly word: Coded;
  readonly cells: readonly number[];
}

/** A stray whose lower end is `cell`, and whose upper end is at `reach` or beyond. */
export function strayFrom(search: Search, axis: number, cell: number, reach: number): Stray | undefined {
  const { board, listed } = search;
  const { letters } = board;
  const stride = board.strides[axis]!;
  const ofThree = opening(letters[cell]!, letters[cell + stride]!, letters[cell + 2 * stride]!);
  const stray = listed.mayOpen(ofThree) ? strayOpening(search, ofThree, axis, cell, reach) : undefined;
  if (stray || listed.shortest > 2) return stray;
  return strayOpening(search, opening(letters[cell]!, letters[cell + stride]!, 0), axis, cell, reach);
}

function strayOpening(search: Search, hash: number, axis: number, cell: number, reach: number): Stray | undefined {
  return (
    strayAmong(search, search.listed.candidates(hash), axis, cell, reach) ??
    strayAmong(search, search.blocked.candidates(hash), axis, cell, reach)
  );
}

function strayAmong(
  { board, meter }: Search,
  first: Pattern | undefined,
  axis: number,
  low: number,
  reach: number,
): Stray | undefined {
  const stride = board.strides[axis]!;
  for (let pattern = first; pattern; pattern = pattern.next) {
    const { letters, word } = pattern;
    let matched = 0;
    while (matched < letters.length && board.letters[low + matched * stride] === letters[matched]) matched++;
    meter.steps += 1 + matched;
    const high = low + (matched - 1) * stride;
    if (matched === letters.length && high >= reach && board.wordOver(axis, low, high) === NOWHERE) {
      return { word, cells: letters.map((_, index) => low + index * stride) };
    }
  }
  return undefined;
}

/** A stray along an axis that touches the cells from `low` to `high`. */
function strayAlong(search: Search, axis: number, low: number, high: number): Stray | undefined {
  const { letters, strides } = search.board;
  const stride = strides[axis]!;
  const furthest = low - Math.max(search.listed.longest, search.blocked.longest) * stride;
  for (let cell = high; cell > furthest && letters[cell]! > EMPTY; cell -= stride) {
    search.meter.steps += 2;
    const stray = strayFrom(search, axis, cell, low);
    if (stray) return stray;
  }
  return undefined;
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
