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
export const lastUnfinished = Effect.fnUntraced(function* (
  archive: Archive,
  games: readonly Game<Parts>[],
): Effect.fn.Return<Round<Parts> | undefined> {
  const [begun] = yield* newestRounds(archive, games, 1, (round) => hasMoves(round) || round.elapsedMs > GLANCE_MS);
  return begun ?? (yield* newestRounds(archive, games, 1, () => true))[0];
});

/** What to ask for to play again after a saved round. Only a series on a built-in list can go on. */
export function requestAfter({ origin: { options, daily }, puzzle }: Round<Parts>): GameRequest | undefined {
  return options && !daily ? { language: puzzle.language, options } : undefined;
}

/** The unfinished rounds in which a move was made, newest first. */
export function unfinishedRounds(archive: Archive, games: readonly Game<Parts>[]): Effect.Effect<Round<Parts>[]> {
  return newestRounds(archive, games, Infinity, hasMoves);
}

/** Drops all but the newest of the rounds that nobody has turned to, which would slowly fill a browser's storage. */
export function dropUntouched(archive: Archive, games: readonly Game<Parts>[]): Effect.Effect<void> {
  return Effect.flatMap(newestRounds(archive, games, Infinity, isUntouched), (rounds) =>
    Effect.forEach(rounds.slice(UNTOUCHED_KEPT), (round) => archive.discard(round), {
      discard: true,
    }),
  );
}

const newestRounds = Effect.fnUntraced(function* (
  archive: Archive,
  games: readonly Game<Parts>[],
  most: number,
  isWanted: (round: Round<Parts>) => boolean,
): Effect.fn.Return<Round<Parts>[]> {
  const names = yield* archive.orElse(archive.store.names("saves"), []);
  const rounds: Round<Parts>[] = [];
  for (const name of names.toSorted().toReversed()) {
    const game = games.find(({ kind }) => name.includes(`_${kind}_`));
    const round = game && (yield* archive.load(game, name));
    if (round && isWanted(round)) rounds.push(round);
    if (rounds.length === most) break;
  }
  return rounds;
});

function hasMoves({ moves }: Round<Parts>): boolean {
  return moves.length > 0;
}

export function isRoundOf<Of extends Parts>(game: Game<Of>, round: Round<Parts>): round is Round<Of> {
  return round.game === game.kind;
}
