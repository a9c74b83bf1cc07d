// A set is a fixed number of rounds with one tally. Each of its rounds holds the tally so far and the puzzles to come,
// so that it can go on to the end without its list.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { GameRules, GameTypes } from "./game.ts";
import type { Round } from "./round.ts";
import type * as stored from "./schema.ts";

/** A set's puzzles are all dealt and stored when it starts. */
export const MAX_SET_LENGTH = 1000;

/** "All" the words of a list are more than a set holds. */
export class SetTooLong extends Data.TaggedError("SetTooLong")<{ readonly count: number }> {}

/** How a puzzle or a set has gone so far. */
export type Tally = typeof stored.tally.Type;

/** A round's place in its set: the tally `before` it, and the puzzles `ahead`. */
export type SetPlace<Puzzle> = typeof stored.set.Type & { readonly ahead: readonly Puzzle[] };

/** What a tally needs to know of a session. */
interface Played<Of extends GameTypes> {
  readonly game: GameRules<Of>;
  readonly round: Round<Of>;
  readonly state: Of["state"];
  readonly isOver: boolean;
}

const NO_TALLY: Tally = { total: 0, solved: 0, hints: 0, misses: 0, elapsedMs: 0, missed: [] };

/** The place of a set's first round. `dealLater` gives the puzzle that is so many turns after it. */
export const dealSet = Effect.fnUntraced(function* <Puzzle, Failure>(
  length: number,
  dealLater: (turns: number) => Effect.Effect<Puzzle, Failure>,
): Effect.fn.Return<SetPlace<Puzzle>, Failure> {
  const ahead: Puzzle[] = [];
  for (let turns = 1; turns < length; turns++) ahead.push(yield* dealLater(turns));
  return { length, before: NO_TALLY, ahead };
});

/** A round's number in its set, from 1. */
export function numberInSet({ length, ahead }: SetPlace<unknown>): number {
  return length - ahead.length;
}

/** Of this round and, in a set, those before it. A round still to come counts as one word. */
export function tallyOf<Of extends GameTypes>({ game, round, state, isOver }: Played<Of>): Tally {
  const { moves, set } = round;
  const before = set?.before ?? NO_TALLY;
  const words = game.words(state, moves);
  const unsolved = words.flatMap(({ text, isSolved }) => (isSolved ? [] : text));
  const count = (kind: string): number => moves.filter(({ type }) => type === kind).length;
  return {
    total: before.solved + before.missed.length + words.length + (set?.ahead.length ?? 0),
    solved: before.solved + words.length - unsolved.length,
    hints: before.hints + count("hint"),
    misses: before.misses + count("miss"),
    elapsedMs: before.elapsedMs + round.elapsedMs,
    missed: isOver ? [...before.missed, ...unsolved] : before.missed,
  };
}

/** Whether this round is over, and no other of its set follows. */
export function isFinished({ round, isOver }: Played<GameTypes>): boolean {
  return isOver && !round.set?.ahead.length;
}

/** Whether it has just ended a set or a shared puzzle. A daily puzzle has its own result. */
export function hasCard(played: Played<GameTypes>): boolean {
  const { set, origin } = played.round;
  return isFinished(played) && !origin.daily && Boolean(set ?? origin.isShared);
}

/** Whether it has just ended a set of more than one round. */
export function endsSet(played: Played<GameTypes>): boolean {
  return hasCard(played) && (played.round.set?.length ?? 1) > 1;
}

/** The id of a set's first round, which the ids of its others begin with. */
export function setIdOf(id: string): string {
  return id.replace(/--\d+$/, "");
}

/** The round that follows a finished one in its set. Every window derives the same, under the same id. */
export function nextInSet<Of extends GameTypes>(played: Played<Of>): Round<Of> | undefined {
  const { stopped: _, set, ...round } = played.round;
  const [puzzle, ...ahead] = set?.ahead ?? [];
  if (!played.isOver || !set || !puzzle) return undefined;
  return {
    ...round,
    id: `${setIdOf(round.id)}--${set.length - ahead.length}`,
    origin: { ...round.origin, turn: round.origin.turn + 1 },
    puzzle,
    set: { length: set.length, before: tallyOf(played), ahead },
    elapsedMs: 0,
    moves: [],
  };
}
