// Ways to find a spot for one word.
import { DIRECTIONS, STEPS } from "../salad/grid.ts";
import { EMPTY, NOWHERE, type Spot } from "./board.ts";
import type { Job } from "./job.ts";
import { makesStray } from "./strays.ts";

/** What a cell that no word uses yet adds to a spot's price. */
export const CELL_PRICE = 16;

/** Puts a word at a spot, unless it does not fit or would spell a stray. */
export function tryAt(job: Job, word: number, spot: Spot): boolean {
  job.meter.steps += 20;
  if (spot === NOWHERE || !job.board.fits(word, spot)) return false;
  job.board.put(word, spot);
  if (!makesStray(job, word)) return true;
  job.board.take(word);
  return false;
}

/** Any spot in a direction at which the word stays within the grid's rectangle. */
export function randomSpot({ board, random }: Job, word: number, direction: number): Spot {
  const { row: down, column: right } = STEPS[DIRECTIONS[direction]!];
  const span = board.words[word]!.length - 1;
  const rows = board.outline.height - (down ? span : 0);
  const columns = board.outline.width - (right ? span : 0);
  if (rows < 1 || columns < 1) return NOWHERE;
  const row = random.below(rows) + (down < 0 ? span : 0);
  const column = random.below(columns) + (right < 0 ? span : 0);
  return board.cellAt(row, column) * 8 + direction;
}

export interface Search {
  readonly directions: readonly number[];
  /** The word starts between these two cells, give or take 32. */
  readonly from: number;
  readonly to: number;
  /** Each spot's price is raised by a random amount below this. */
  readonly noise: number;
}

/** The spot that takes the fewest new cells, or `NOWHERE`. Strays are not looked for. */
export function cheapestSpot(job: Job, word: number, { directions, from, to, noise }: Search): Spot {
  const { board, random } = job;
  const { sets, setLength, cells } = board;
  const letters = board.words[word]!;
  const firstBlock = Math.max(from, cells[0]!) >> 5;
  const lastBlock = Math.min(to, cells[cells.length - 1]!) >> 5;
  let best = NOWHERE;
  let bestPrice = 1 << 30;
  let steps = 0;
  for (const direction of directions) {
    const stride = board.strides[direction]!;
    for (let block = firstBlock; block <= lastBlock; block++) {
      // Tests 32 first cells at once: a bit survives while each letter meets an unused cell or its own kind.
      let starts = sets[block]! | sets[letters[0]! * setLength + block]!;
      for (let index = 1; index < letters.length && starts !== 0; index++) {
        const offset = index * stride;
        const unused = block + (offset >> 5);
        const alike = letters[index]! * setLength + unused;
        starts &=
          ((sets[unused]! | sets[alike]!) >>> offset) | (((sets[unused + 1]! | sets[alike + 1]!) << 1) << ~offset);
        steps++;
      }
      for (; starts !== 0; starts &= starts - 1) {
        const start = block * 32 + 31 - Math.clz32(starts & -starts);
        let price = 0;
        for (let index = 0; index < letters.length; index++) {
          if (board.letters[start + index * stride] === EMPTY) price += CELL_PRICE;
        }
        steps += letters.length;
        if (price >= bestPrice) continue;
        price += random.below(noise);
        if (price >= bestPrice || board.nests(word, start * 8 + direction)) continue;
        best = start * 8 + direction;
        bestPrice = price;
      }
    }
  }
  job.meter.steps += steps + 20;
  return best;
}
