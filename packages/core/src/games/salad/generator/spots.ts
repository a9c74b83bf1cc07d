// Ways to find a spot for one word.
import { DIRECTIONS, STEPS } from "../grid.ts";
import { NOWHERE, type Spot } from "./board.ts";
import { anyOf, type Search } from "./search.ts";
import { makesStray } from "./strays.ts";

/** What each letter that is already on the board adds to a spot's score. */
export const SHARED_LETTER = 16;

/** Puts a word at a spot, unless it does not fit or would spell a stray. */
export function tryAt(search: Search, word: number, spot: Spot): boolean {
  search.counter.steps += 20;
  if (spot === NOWHERE || !search.board.fits(word, spot)) return false;
  search.board.put(word, spot);
  if (!makesStray(search, word)) return true;
  search.board.take(word);
  return false;
}

/** Any spot in a direction: one at which the word stays within the rectangle, or starts within the shape. */
export function randomSpot({ board, random }: Search, word: number, direction: number): Spot {
  if (board.layout.outline.cells) return anyOf(board.layout.cells, random) * 8 + direction;
  const { row: down, column: right } = STEPS[DIRECTIONS[direction]!];
  const span = board.words[word]!.length - 1;
  const rows = board.layout.outline.height - (down ? span : 0);
  const columns = board.layout.outline.width - (right ? span : 0);
  if (rows < 1 || columns < 1) return NOWHERE;
  const row = random.below(rows) + (down < 0 ? span : 0);
  const column = random.below(columns) + (right < 0 ? span : 0);
  return board.layout.cellAt(row, column) * 8 + direction;
}

/** Of a few random spots that fit, the one with the fewest letters beside it. Strays are not looked for. */
export function mostIsolatedSpot(search: Search, word: number, direction: number): Spot {
  const { board } = search;
  let best = NOWHERE;
  let fewest = 1 << 30;
  for (let tries = 0; tries < 5 && fewest > 0; tries++) {
    const spot = randomSpot(search, word, direction);
    search.counter.steps += 20;
    if (spot === NOWHERE || !board.fits(word, spot)) continue;
    const aside = board.strides[(direction + 2) & 3]!;
    let neighbours = 0;
    for (let left = board.words[word]!.length, cell = spot >> 3; left > 0; left--, cell += board.strides[direction]!) {
      neighbours += 2 * (board.uses[cell - aside]! + board.uses[cell + aside]!);
      neighbours += board.uses[cell - 2 * aside]! + board.uses[cell + 2 * aside]!;
    }
    if (neighbours >= fewest) continue;
    best = spot;
    fewest = neighbours;
  }
  return best;
}

interface Area {
  readonly directions: readonly number[];
  /** The word starts between these two cells, give or take 32. */
  readonly from: number;
  readonly to: number;
  /** Each spot's score is raised by a random amount below this. */
  readonly noise: number;
}

/** Bit `n` is set if the cell `n` places after `cell` is unused or in the set that begins at `alike`. */
function openFrom(sets: Int32Array, alike: number, cell: number): number {
  const block = cell >> 5;
  const low = sets[block]! | sets[alike + block]!;
  const high = sets[block + 1]! | sets[alike + block + 1]!;
  // Shifts count modulo 32, so the upper part takes two.
  return (low >>> cell) | ((high << 1) << ~cell);
}

/** The spot that shares most letters with other words, or `NOWHERE`. Strays are not looked for. */
export function bestSpot(search: Search, word: number, { directions, from, to, noise }: Area): Spot {
  const { board, random } = search;
  const { sets, setLength } = board;
  const { cells } = board.layout;
  const crossings = board.crossings[word]!;
  const last = crossings.length - 1;
  const middle = last >> 1;
  const likeFirst = crossings[0]! * setLength;
  const likeMiddle = crossings[middle]! * setLength;
  const likeLast = crossings[last]! * setLength;
  let best = NOWHERE;
  let bestScore = -1;
  let steps = 20;
  for (const direction of directions) {
    const stride = board.strides[direction]!;
    const span = last * stride;
    const end = Math.min(to, cells[cells.length - 1]! - Math.max(span, 0));
    for (let first = Math.max(from, cells[0]! - Math.min(span, 0)); first <= end; first += 32) {
      // Tests 32 first cells at once. The ends and the middle rule out most, and take no branch to do it.
      let starts =
        openFrom(sets, likeFirst, first) &
        openFrom(sets, likeMiddle, first + middle * stride) &
        openFrom(sets, likeLast, first + span);
      steps += 2;
      for (let index = 1; index < last && starts !== 0; index++, steps++) {
        starts &= openFrom(sets, crossings[index]! * setLength, first + index * stride);
      }
      for (; starts !== 0; starts &= starts - 1, steps += last) {
        const start = first + 31 - Math.clz32(starts & -starts);
        let shared = 0;
        // An empty cell holds 0, and this counts the others without a branch.
        for (let index = 0; index <= last; index++) shared += (0 - board.letters[start + index * stride]!) >>> 31;
        if (shared * SHARED_LETTER + noise <= bestScore) continue;
        const score = shared * SHARED_LETTER + random.below(noise);
        // One word can lie inside another only if they share two letters or more.
        if (score <= bestScore || (shared > 1 && board.nests(word, start * 8 + direction))) continue;
        best = start * 8 + direction;
        bestScore = score;
      }
    }
  }
  search.counter.steps += steps;
  return best;
}
