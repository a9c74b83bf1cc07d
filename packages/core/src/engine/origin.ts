// Where a round came from: what finds its save again, and what deals the round after it.
import * as Effect from "effect/Effect";
import { fingerprint, freshSeed, Rng } from "../services/rng.ts";
import { dayNumber, today } from "../services/time.ts";
import type { PuzzleSource } from "./definition.ts";
import type { GameTypes } from "./game.ts";
import type { Origin, Round } from "./round.ts";

/** The origin of a source's first round. `slot` tells equal games on one page apart, and counts from 0. */
export const firstOrigin = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  slot: number,
): Effect.fn.Return<Origin, never, Rng> {
  if (source.playOptions.daily) return dailyOrigin(source, source.playOptions.day ?? (yield* today));
  const seed = source.playOptions.seed ?? freshSeed(yield* Rng);
  return { ...namesOf(source, undefined, ...(slot > 0 ? [slot] : [])), ...(slot > 0 && { slot }), seed, turn: 0 };
});

/** The days are the turns of one long series, so the daily Hangman too repeats nothing until its list is used up. */
export function dailyOrigin<Of extends GameTypes>(source: PuzzleSource<Of>, day: string): Origin {
  const { reading, builtIn, words } = source;
  const ownList = reading && !builtIn && { entries: keyOf(reading.entries) };
  return {
    ...namesOf(source, day),
    seed: "daily",
    turn: dayNumber(day),
    daily: { day, words: keyOf(words), ...ownList },
  };
}

/** The same puzzle as a daily, played after its day. It is a round of its own, so it uses up no try. */
export function afterItsDay({ daily, key, ...origin }: Origin): Origin {
  return { ...origin, key: keyOf([key]), ...(daily && { pastDay: daily.day }) };
}

/** The origin of the round that "play again" deals after this one. */
export function originAfter<Of extends GameTypes>(
  source: PuzzleSource<Of>,
  first: Origin,
  previous: Round<Of>,
): Origin {
  const { seed, turn } = previous.origin;
  return { ...avoidingWordsOf(source, first, previous), seed, turn: turn + 1 };
}

/** An origin whose puzzle does without the words of an earlier round, and of the rounds before that. */
export function avoidingWordsOf<Of extends GameTypes>(
  source: PuzzleSource<Of>,
  origin: Origin,
  earlier: Round<Of>,
): Origin {
  const used = source.usedAfter?.(earlier.origin.used ?? [], earlier.puzzle) ?? [];
  return used.length > 0 ? { ...origin, used } : origin;
}

/** Stored saves are found by this key, so what goes into it, and in which order, must stay as it is. */
function namesOf<Of extends GameTypes>(
  { game, words, settings, playOptions, builtIn, isShared, fromCode }: PuzzleSource<Of>,
  ...particulars: unknown[]
): Omit<Origin, "seed" | "turn"> {
  const { seed, daily, timeLimitMs, noHints } = playOptions;
  const key = keyOf([game.kind, keyOf(words), settings, { seed, daily, timeLimitMs, noHints }, ...particulars]);
  return { key, ...builtIn, ...(isShared && { isShared }), ...fromCode };
}

function keyOf(value: unknown): string {
  return fingerprint(JSON.stringify(value));
}

/** Whether two rounds were asked of the same built-in list in the same way. Their keys differ once the list has grown. */
export function isSameRequest(one: Origin, other: Origin): boolean {
  const optionsOf = ({ options = {} }: Origin): string =>
    JSON.stringify(
      Object.keys(options)
        .toSorted()
        .flatMap((name) => (options[name] ? [name, options[name]] : [])),
    );
  return (
    one.list !== undefined && one.list === other.list && one.slot === other.slot && optionsOf(one) === optionsOf(other)
  );
}
