// The search from an empty board to a full and sound one.
import { Annealer } from "./anneal.ts";
import { NOWHERE } from "./board.ts";
import { fill } from "./fill.ts";
import type { Filler } from "./filler.ts";
import { makeWayFor, type HiddenMessage } from "./message.ts";
import { scatterClassically, scatterEvenly } from "./scatter.ts";
import type { Search, Pausable } from "./search.ts";
import type { Stray } from "./strays.ts";

/** How near the search came. With nothing unplaced, nothing missing and no stray, the board is finished. */
export interface Arrangement {
  readonly unplaced: readonly number[];
  /** How many more unused cells the message needs. */
  readonly missing: number;
  readonly stray?: Stray | undefined;
  readonly strayInMessage?: boolean;
}

/** When to give up. A search that succeeds finds the same grid with higher limits. */
export interface Limits {
  /** Each takes three times as long as the one before. With none, the words are placed in the classic way. */
  readonly coolings: number;
  /** How many arrangements of all the words may fail because the message spells a stray. */
  readonly strays: number;
}

interface Goal {
  readonly message: HiddenMessage;
  readonly filler: Filler;
  readonly limits: Limits;
  readonly onPlaced: (count: number) => void;
}

type Scatter = (search: Search) => Pausable<void>;

/** After the first cooling, each places at most about this share of the words. More left over than that is hopeless. */
const BEST_SHARE_FOR_A_COOLING = 0.04;
/** In a short list, luck may place this many more. */
const FEW_WORDS = 6;
const MOVES_AFTER_A_STRAY = 20;
/** A stray in the filler that comes back this often for each cooling allowed is not a matter of luck. */
const FILLER_STRAYS_FOR_A_COOLING = 5;

export function* arrange(search: Search, goal: Goal): Pausable<Arrangement> {
  const { message, filler, limits } = goal;
  const scatter = limits.coolings === 0 ? scatterClassically : scatterEvenly;
  yield* scatter(search);
  // Most puzzles need no word moved.
  const canFill = message.letters.length === 0 && !search.board.spots.includes(NOWHERE);
  if (canFill && !(yield* fill(search, message, filler))) return { unplaced: [], missing: 0 };
  return yield* rearrange(search, goal, scatter);
}

/** Moves words until all have a place, the message has room and no stray is left, or until a limit is reached. */
function* rearrange(
  search: Search,
  { message, filler, limits, onPlaced }: Goal,
  scatter: Scatter,
): Pausable<Arrangement> {
  const { board, counter } = search;
  const annealer = new Annealer(search);
  const hasRoom = (): boolean => annealer.unplaced.length === 0 && board.freeCells >= message.letters.length;
  const isRoomy = hasRoom();
  let best: Arrangement = { unplaced: annealer.unplaced, missing: Infinity };
  let messageStrays = 0;
  let fillerStrays = 0;
  for (let movesOwed = 0; ; movesOwed--) {
    const { unplaced } = annealer;
    const missing = Math.max(0, message.letters.length - board.freeCells);
    const moreUnplaced = unplaced.length - best.unplaced.length;
    if (moreUnplaced < 0 || (moreUnplaced === 0 && missing < best.missing)) best = { unplaced, missing };

    if (hasRoom() && movesOwed <= 0) {
      const inMessage = yield* makeWayFor(search, message);
      const stray = inMessage ?? (yield* fill(search, message, filler));
      best = { unplaced, missing, stray, strayInMessage: inMessage !== undefined };
      if (!stray) return best;
      if (inMessage) messageStrays++;
      else fillerStrays++;
      if (messageStrays > limits.strays || fillerStrays > FILLER_STRAYS_FOR_A_COOLING * limits.coolings) return best;
      if (inMessage && isRoomy) {
        yield* startAgain(search, scatter);
        continue;
      }
      if (!inMessage) annealer.unplaced = takeWordIn(search, stray);
      movesOwed = MOVES_AFTER_A_STRAY;
    }
    const coolingsLeft = limits.coolings - annealer.coolings;
    const withinReach = FEW_WORDS + BEST_SHARE_FOR_A_COOLING * board.words.length * coolingsLeft;
    if (coolingsLeft <= 0 || (annealer.coolings > 0 && best.unplaced.length > withinReach)) return best;
    annealer.move();
    if (counter.needsPause()) {
      onPlaced(board.words.length - best.unplaced.length);
      yield;
    }
  }
}

/** Scatters all the words anew. If one of them finds no room, they all go back to where they were. */
function* startAgain(search: Search, scatter: Scatter): Pausable<void> {
  const { board } = search;
  const before = [...board.spots];
  before.forEach((_, word) => board.take(word));
  yield* scatter(search);
  if (board.unplaced().length > 0) board.restore(before);
}

/** Takes out one of the words that help to spell a stray, if there is one. */
function takeWordIn({ board }: Search, stray: Stray): number[] {
  const [word] = stray.cells.flatMap((cell) => board.wordsAt(cell));
  if (word !== undefined) board.take(word);
  return board.unplaced();
}
