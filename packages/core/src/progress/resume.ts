import * as Effect from "effect/Effect";
import type { Game, Parts } from "../game.ts";
import { isUntouched, type Round } from "../round/round.ts";
import type { Archive } from "./archive.ts";

/** Enough for every game that a page may have on show. */
const UNTOUCHED_KEPT = 20;

/** Whether there is a game to continue. It reads no save, so a menu can ask at every start. */
export function hasUnfinished(archive: Archive): Effect.Effect<boolean> {
  return Effect.map(archive.orElse(archive.store.names("saves"), []), (names) => names.length > 0);
}

/** The unfinished round that was started last, of any of these games. Its `game` tells which. */
export function lastUnfinished(
  archive: Archive,
  games: readonly Game<Parts>[],
): Effect.Effect<Round<Parts> | undefined> {
  return Effect.map(newestRounds(archive, games, 1, 0), ([round]) => round);
}

/** The unfinished rounds in which a move was made, newest first. */
export function unfinishedRounds(archive: Archive, games: readonly Game<Parts>[]): Effect.Effect<Round<Parts>[]> {
  return newestRounds(archive, games, Infinity, 1);
}

/** Drops all but the newest of the rounds that nobody has turned to, which would slowly fill a browser's storage. */
export function dropUntouched(archive: Archive, games: readonly Game<Parts>[]): Effect.Effect<void> {
  return Effect.flatMap(newestRounds(archive, games, Infinity, 0), (rounds) =>
    Effect.forEach(rounds.filter(isUntouched).slice(UNTOUCHED_KEPT), (round) => archive.discard(round), {
      discard: true,
    }),
  );
}

const newestRounds = Effect.fnUntraced(function* (
  archive: Archive,
  games: readonly Game<Parts>[],
  most: number,
  leastMoves: number,
): Effect.fn.Return<Round<Parts>[]> {
  const names = yield* archive.orElse(archive.store.names("saves"), []);
  const rounds: Round<Parts>[] = [];
  for (const name of names.toSorted().toReversed()) {
    const game = games.find(({ kind }) => name.includes(`_${kind}_`));
    const round = game && (yield* archive.load(game, name));
    if (round && round.moves.length >= leastMoves) rounds.push(round);
    if (rounds.length === most) break;
  }
  return rounds;
});

export function isRoundOf<Of extends Parts>(game: Game<Of>, round: Round<Parts>): round is Round<Of> {
  return round.game === game.kind;
}
