import * as Effect from "effect/Effect";
import type { Game, Parts } from "../game.ts";
import { lazily } from "../ports.ts";
import type { Round } from "../round/round.ts";
import type { Archive } from "./archive.ts";

/** Whether there is a game to continue. It reads no save, so a menu can ask at every start. */
export function hasUnfinished(archive: Archive): Effect.Effect<boolean> {
  return Effect.map(archive.orElse(archive.store.names("saves"), []), (names) => names.length > 0);
}

/** The unfinished round that was started last, of any of these games. Its `game` tells which. */
export const lastUnfinished = Effect.fnUntraced(function* (
  archive: Archive,
  games: readonly Game<Parts>[],
): Effect.fn.Return<Round<Parts> | undefined> {
  const names = yield* archive.orElse(archive.store.names("saves"), []);
  for (const name of names.toSorted().toReversed()) {
    const game = games.find(({ kind }) => name.includes(`_${kind}_`));
    if (!game) continue;
    const load = Effect.flatMap(
      lazily(() => import("./records.ts")),
      ({ loadSave }) => loadSave(archive, game, name),
    );
    const round = yield* archive.orElse(load, undefined);
    if (round) return round;
  }
  return undefined;
});

export function isRoundOf<Of extends Parts>(game: Game<Of>, round: Round<Parts>): round is Round<Of> {
  return round.game === game.kind;
}
