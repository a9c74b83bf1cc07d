// Reading and writing one save. The puzzles that a set has still to come are stored once, in the folder `sets`, and the
// save says only how many are left. So a move in a set of 1,000 words costs no more than one in a set of 10.
import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import type { Round } from "../engine/round.ts";
import { setIdOf } from "../engine/set.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import type { Folder, StoreFailed } from "../services/store.ts";
import { Archive } from "./archive.ts";
import { intactRound, saveName, withChecksum } from "./record.ts";

/** Only a record that fails its checksum needs the game's schemas. Without a game, such a record is passed over. */
export const loadRound = Effect.fnUntraced(function* <Of extends GameTypes>(
  folder: Folder,
  name: string,
  game?: StoredGame<Of>,
): Effect.fn.Return<Round<Of> | undefined, never, Archive> {
  const { orElse } = yield* Archive;
  const round = yield* orElse(readRound(folder, name, game), undefined);
  return round && folder === "saves" ? yield* orElse(withPuzzlesAhead(round, game), undefined) : round;
});

const readRound = Effect.fnUntraced(function* <Of extends GameTypes>(
  folder: Folder,
  name: string,
  game: StoredGame<Of> | undefined,
): Effect.fn.Return<Round<Of> | undefined, StoreFailed | LoadFailed, Archive> {
  const intact = intactRound<Of>(yield* (yield* Archive).store.read(folder, name));
  if (intact || !game) return intact;
  return yield* (yield* lazily(() => import("./records.ts"))).loadSave(game, folder, name);
});

/** The round as a save holds it: without its puzzles to come. */
export function savedApart<Of extends GameTypes>(round: Round<Of>): Round<Of> {
  const { set } = round;
  return set?.ahead.length ? { ...round, set: { ...set, ahead: [], left: set.ahead.length } } : round;
}

/** Puts the puzzles to come back into a saved round. Any that were lost shorten the set. */
export const withPuzzlesAhead = Effect.fnUntraced(function* <Of extends GameTypes>(
  round: Round<Of>,
  game: StoredGame<Of> | undefined,
): Effect.fn.Return<Round<Of>, StoreFailed | LoadFailed, Archive> {
  if (!round.set?.left) return round;
  const { left, ...set } = round.set;
  const found = yield* findPuzzlesAhead(round, left);
  const earlier = found && (yield* readRound("sets", found.name, game));
  return { ...round, set: { ...set, ahead: earlier?.set?.ahead.slice(found!.count - left) ?? [] } };
});

/**
 * Writes a set's puzzles unless they are there already. Their record is the round with all that lay ahead of it then.
 * `before` is the text of the round's save: if that counts its puzzles, they were stored with it.
 */
export const storePuzzlesAhead = Effect.fnUntraced(function* (
  round: Round<GameTypes>,
  before: string | undefined,
): Effect.fn.Return<void, StoreFailed, Archive> {
  const count = round.set?.ahead.length;
  if (!count || before?.includes('"left":') || (yield* findPuzzlesAhead(round, count))) return;
  yield* (yield* Archive).write("sets", `${prefixOf(round)}${count}`, withChecksum(round));
});

export const forgetPuzzlesAhead = Effect.fnUntraced(function* (
  round: Round<GameTypes>,
): Effect.fn.Return<void, StoreFailed, Archive> {
  const { names, store } = yield* Archive;
  for (const name of yield* names("sets", prefixOf(round))) yield* store.remove("sets", name);
});

/** A record's name ends in the number of its puzzles. Any with enough of them will do, since they all end alike. */
function findPuzzlesAhead(
  round: Round<GameTypes>,
  needed: number,
): Effect.Effect<{ readonly name: string; readonly count: number } | undefined, never, Archive> {
  return Archive.use(({ names }) =>
    Effect.map(names("sets", prefixOf(round)), (found) =>
      found.map((name) => ({ name, count: Number(name.split("_").at(-1)) })).find(({ count }) => count >= needed),
    ),
  );
}

function prefixOf(round: Round<GameTypes>): string {
  return `${saveName({ ...round, id: setIdOf(round.id) })}_`;
}
