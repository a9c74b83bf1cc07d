import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import { hasMoves, isUntouched, type Result, type Round } from "../engine/round.ts";
import type { GameRequest } from "../lists/choice.ts";
import { lazily, LoadFailed } from "../services/files.ts";
import type { Archive } from "./archive.ts";

/** Enough for every game that a page may have on show. */
const UNTOUCHED_KEPT = 20;
const GLANCE_MS = 10_000;

/** Whether there is a game to continue. It reads no save, so a menu can ask at every start. */
export function hasUnfinished(archive: Archive): Effect.Effect<boolean> {
  return Effect.map(archive.orElse(archive.store.names("saves"), []), (names) => names.length > 0);
}

/** The unfinished round that was started last, of any of these games. A round with a move, or ten seconds of play, comes before one that was only opened. */
export function lastUnfinished<Of extends GameTypes>(
  archive: Archive,
  games: readonly StoredGame<Of>[],
): Effect.Effect<Round<Of> | undefined> {
  return Effect.map(newestRounds(archive, games, isBegun), (rounds) => rounds.find(isBegun) ?? rounds[0]);
}

/** What to ask for to play again after a saved round. Only a series on a built-in list can go on. */
export function requestAfter({ origin: { options, daily }, puzzle }: Round<GameTypes>): GameRequest | undefined {
  return options && !daily ? { language: puzzle.language, options } : undefined;
}

/** The unfinished rounds in which a move was made, newest first. */
export function unfinishedRounds<Of extends GameTypes>(
  archive: Archive,
  games: readonly StoredGame<Of>[],
): Effect.Effect<Round<Of>[]> {
  return Effect.map(newestRounds(archive, games), (rounds) => rounds.filter(hasMoves));
}

/** Drops all but the newest of the rounds that nobody has turned to, which would slowly fill a browser's storage. */
export function dropUntouched<Of extends GameTypes>(
  archive: Archive,
  games: readonly StoredGame<Of>[],
): Effect.Effect<void> {
  return Effect.flatMap(newestRounds(archive, games), (rounds) =>
    Effect.forEach(rounds.filter(isUntouched).slice(UNTOUCHED_KEPT), (round) => archive.discard(round), {
      discard: true,
    }),
  );
}

/** Newest first. It reads no further than a round that `isEnough`. */
const newestRounds = Effect.fnUntraced(function* <Of extends GameTypes>(
  archive: Archive,
  games: readonly StoredGame<Of>[],
  isEnough?: (round: Round<GameTypes>) => boolean,
): Effect.fn.Return<Round<Of>[]> {
  const names = yield* archive.orElse(archive.store.names("saves"), []);
  const rounds: Round<Of>[] = [];
  for (const name of names.toSorted().toReversed()) {
    const game = games.find(({ kind }) => name.includes(`_${kind}_`));
    const round = game && (yield* archive.load("saves", name, game));
    if (!round) continue;
    rounds.push(round);
    if (isEnough?.(round)) break;
  }
  return rounds;
});

function isBegun(round: Round<GameTypes>): boolean {
  return hasMoves(round) || round.elapsedMs > GLANCE_MS;
}

const statistics = lazily(() => import("./statistics.ts"));

/** Days in a row on which the game's daily puzzle was won. */
export function loadDailyStreak(archive: Archive, game: string): Effect.Effect<number, LoadFailed> {
  return Effect.flatMap(statistics, ({ dailyStreakOf }) => dailyStreakOf(archive, game));
}

/** The result of the game's daily puzzle, if it was finished today. */
export function todaysResult(archive: Archive, game: string): Effect.Effect<Result | undefined, LoadFailed> {
  return Effect.flatMap(statistics, ({ dailyResultOf }) => dailyResultOf(archive, game));
}
