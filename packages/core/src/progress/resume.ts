import * as Effect from "effect/Effect";
import type { Game, Parts } from "../game.ts";
import type { GameRequest } from "../lists.ts";
import { isUntouched, type Round } from "../round/round.ts";
import type { Archive } from "./archive.ts";

/** Enough for every game that a page may have on show. */
const UNTOUCHED_KEPT = 20;
const GLANCE_MS = 10_000;

/** Whether there is a game to continue. It reads no save, so a menu can ask at every start. */
export function hasUnfinished(archive: Archive): Effect.Effect<boolean> {
  return Effect.map(archive.orElse(archive.store.names("saves"), []), (names) => names.length > 0);
}

/** The unfinished round that was started last, of any of these games. One that got only a glance gives way to the rest. */
export function lastUnfinished(
  archive: Archive,
  games: readonly Game<Parts>[],
): Effect.Effect<Round<Parts> | undefined> {
  return Effect.map(newestRounds(archive, games, isBegun), (rounds) => rounds.find(isBegun) ?? rounds[0]);
}

/** What to ask for to play again after a saved round. Only a series on a built-in list can go on. */
export function requestAfter({ origin: { options, daily }, puzzle }: Round<Parts>): GameRequest | undefined {
  return options && !daily ? { language: puzzle.language, options } : undefined;
}

/** The unfinished rounds in which a move was made, newest first. */
export function unfinishedRounds(archive: Archive, games: readonly Game<Parts>[]): Effect.Effect<Round<Parts>[]> {
  return Effect.map(newestRounds(archive, games), (rounds) => rounds.filter(hasMoves));
}

/** Drops all but the newest of the rounds that nobody has turned to, which would slowly fill a browser's storage. */
export function dropUntouched(archive: Archive, games: readonly Game<Parts>[]): Effect.Effect<void> {
  return Effect.flatMap(newestRounds(archive, games), (rounds) =>
    Effect.forEach(rounds.filter(isUntouched).slice(UNTOUCHED_KEPT), (round) => archive.discard(round), {
      discard: true,
    }),
  );
}

/** Newest first. It reads no further than a round that `isEnough`. */
const newestRounds = Effect.fnUntraced(function* (
  archive: Archive,
  games: readonly Game<Parts>[],
  isEnough?: (round: Round<Parts>) => boolean,
): Effect.fn.Return<Round<Parts>[]> {
  const names = yield* archive.orElse(archive.store.names("saves"), []);
  const rounds: Round<Parts>[] = [];
  for (const name of names.toSorted().toReversed()) {
    const game = games.find(({ kind }) => name.includes(`_${kind}_`));
    const round = game && (yield* archive.load(game, name));
    if (!round) continue;
    rounds.push(round);
    if (isEnough?.(round)) break;
  }
  return rounds;
});

function hasMoves({ moves }: Round<Parts>): boolean {
  return moves.length > 0;
}

function isBegun(round: Round<Parts>): boolean {
  return hasMoves(round) || round.elapsedMs > GLANCE_MS;
}

export function isRoundOf<Of extends Parts>(game: Game<Of>, round: Round<Parts>): round is Round<Of> {
  return round.game === game.kind;
}
