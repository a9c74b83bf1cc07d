// The games that a player has going.
import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import { hasMoves, isUntouched, type Round, RoundStore } from "../engine/round.ts";
import { resumeSession } from "../engine/session.ts";
import { setIdOf } from "../engine/set.ts";
import { Archive } from "./archive.ts";
import { isLastOfItsSet } from "./closed.ts";
import type { Progress } from "./rounds.ts";
import { loadRound } from "./saves.ts";

/** Enough for every game that a page may have on show. */
const UNTOUCHED_KEPT = 20;
/** A round without a move that was open for longer than this was being thought about. */
const THINKING_MS = 10_000;

/** Whether there is a game to continue. It reads no save, so a menu can ask at every start. */
export function hasUnfinished(): Effect.Effect<boolean, never, Archive> {
  return Archive.use((archive) => Effect.map(archive.names("saves"), (names) => names.length > 0));
}

/** Whether the player has anything to lose: a result, an answer or a move. */
export const hasProgress = Effect.fnUntraced(function* (): Effect.fn.Return<boolean, never, Archive> {
  const { names } = yield* Archive;
  for (const folder of ["results", "reviews", "exams"] as const) if ((yield* names(folder)).length > 0) return true;
  for (const name of yield* names("saves")) {
    const round = yield* loadRound("saves", name);
    if (!round || hasMoves(round)) return true;
  }
  return false;
});

/** The newest round with a move. Failing that, the newest that was thought about, and then the newest of all. */
export function lastUnfinished<Of extends GameTypes>(
  games: readonly StoredGame<Of>[],
): Effect.Effect<Round<Of> | undefined, never, Archive> {
  return Effect.map(
    newestRounds(games, hasMoves),
    (rounds) => rounds.find(hasMoves) ?? rounds.find(({ elapsedMs }) => elapsedMs > THINKING_MS) ?? rounds[0],
  );
}

/** The unfinished rounds in which a move was made, newest first. */
export function unfinishedRounds<Of extends GameTypes>(
  games: readonly StoredGame<Of>[],
): Effect.Effect<Round<Of>[], never, Archive> {
  return Effect.map(newestRounds(games), (rounds) => rounds.filter(hasMoves));
}

/** The round that an address names by its id, even if it has just ended. In a set, that is the word it has got to. */
export const findRound = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: StoredGame<Of>,
  id: string,
): Effect.fn.Return<Round<Of> | undefined, never, Archive> {
  for (const folder of ["saves", "closed"] as const) {
    for (const name of yield* (yield* Archive).names(folder, `_${game.kind}_`)) {
      const round = setIdOf(name.split("_")[0]!) === setIdOf(id) ? yield* loadRound(folder, name, game) : undefined;
      if (round && (folder === "saves" || isLastOfItsSet(round))) return round;
    }
  }
  return undefined;
});

/** Discards a round. What it returns undoes that, with any moves that another window had made by then. */
export const discardRound = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: StoredGame<Of>,
  round: Round<Of>,
): Effect.fn.Return<Effect.Effect<void, never, RoundStore>, never, RoundStore> {
  const rounds = yield* RoundStore;
  const latest = yield* rounds.latest(round);
  yield* rounds.discard(round);
  return Effect.asVoid(resumeSession(game, latest?.round ?? round));
});

/** Drops all but the newest of the rounds that nobody has turned to, which would slowly fill a browser's storage. */
export const dropUntouched = Effect.fnUntraced(function* <Of extends GameTypes>(
  games: readonly StoredGame<Of>[],
): Effect.fn.Return<void, never, Progress> {
  const untouched = (yield* newestRounds(games)).filter(isUntouched);
  for (const round of untouched.slice(UNTOUCHED_KEPT)) yield* (yield* RoundStore).discard(round);
});

/** Newest first. It reads no further than a round that `isEnough`. */
const newestRounds = Effect.fnUntraced(function* <Of extends GameTypes>(
  games: readonly StoredGame<Of>[],
  isEnough?: (round: Round<GameTypes>) => boolean,
): Effect.fn.Return<Round<Of>[], never, Archive> {
  const rounds: Round<Of>[] = [];
  for (const name of yield* (yield* Archive).names("saves")) {
    const game = games.find(({ kind }) => name.includes(`_${kind}_`));
    const round = game && (yield* loadRound("saves", name, game));
    if (!round) continue;
    rounds.push(round);
    if (isEnough?.(round)) break;
  }
  return rounds;
});
