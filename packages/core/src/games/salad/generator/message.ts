// The hidden message takes the first unused cells, so only moving words can change what its letters spell there.
import { EMPTY, NOWHERE } from "./board.ts";
import { anyOf, type Job } from "./job.ts";
import type { Coded } from "./lexicon.ts";
import type { Sliced } from "./slices.ts";
import { randomSpot, tryAt } from "./spots.ts";
import { type Stray, strayThrough } from "./strays.ts";

const MOVES = 200;

/** Moves words until the message would spell no stray. Returns one that is left, if that fails. */
export function* makeWayFor(job: Job, message: Coded): Sliced<Stray | undefined> {
  const { board, random } = job;
  let strays = straysOf(job, message);
  for (let move = 0; move < MOVES && strays.length > 0; move++) {
    const word = random.below(board.words.length);
    const oldSpot = board.spots[word]!;
    const direction = anyOf(job.directions, random);
    // A word laid across the stray breaks it up. One laid anywhere before it shifts the message along.
    const across =
      anyOf(strays[0]!.cells, random) - random.below(board.words[word]!.length) * board.strides[direction]!;
    const spot = move % 4 === 3 ? randomSpot(job, word, direction) : across < 0 ? NOWHERE : across * 8 + direction;
    board.take(word);
    const after = tryAt(job, word, spot) && board.freeCells >= message.length ? straysOf(job, message) : undefined;
    if (after && after.length <= strays.length) strays = after;
    else {
      board.take(word);
      board.put(word, oldSpot);
    }
    if (job.meter.isDue()) yield;
  }
  return strays[0];
}

/** A stray for each cell that would complete one. */
function straysOf(job: Job, message: Coded): Stray[] {
  const { cells, letters } = job.board;
  const written: number[] = [];
  const strays: Stray[] = [];
  for (let index = 0; written.length < message.length; index++) {
    const cell = cells[index]!;
    job.meter.steps++;
    if (letters[cell] !== EMPTY) continue;
    letters[cell] = message[written.push(cell) - 1]!;
    const stray = strayThrough(job, cell);
    if (stray) strays.push(stray);
  }
  for (const cell of written) letters[cell] = EMPTY;
  return strays;
}
