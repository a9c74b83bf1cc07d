// How rounds are kept in the archive: unfinished ones in `saves`, their results in `results`, and the last finished
// ones in `closed`, so that a window or a link can show how they ended.
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { PuzzleSource } from "../engine/definition.ts";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import { isSameRequest } from "../engine/origin.ts";
import {
  hasMoves,
  isTried,
  isUntouched,
  type Latest,
  type Origin,
  type Result,
  type Round,
  type Rounds,
  RoundStore,
} from "../engine/round.ts";
import { type Folder, FromNewerVersion, type StorageTrouble, type Store, type StoreFailed } from "../services/store.ts";
import { momentOfName } from "../services/time.ts";
import { Archive, archiveOf } from "./archive.ts";
import { isLastOfItsSet, worthKeeping } from "./closed.ts";
import {
  intactRound,
  isNewer,
  isResultOf,
  isSameDaily,
  readResult,
  resultName,
  saveName,
  withChecksum,
} from "./record.ts";
import { forgetPuzzlesAhead, loadRound, savedApart, storePuzzlesAhead } from "./saves.ts";

/** The services that keep a player's progress. */
export type Progress = Archive | RoundStore;

/** `onTrouble` hears of what could not be read or saved. */
export function progressIn(
  store: Store["Service"],
  onTrouble: (trouble: StorageTrouble) => void,
): Context.Context<Progress> {
  const archive = archiveOf(store, onTrouble);
  return Context.add(Context.make(Archive, archive), RoundStore, new ArchivedRounds(archive));
}

class ArchivedRounds implements Rounds {
  readonly #archive: Archive["Service"];
  /** A result never changes, so each is read only once. */
  readonly #results = new Map<string, Result>();

  constructor(archive: Archive["Service"]) {
    this.#archive = archive;
  }

  find<Of extends GameTypes>(
    { game, language }: PuzzleSource<Of>,
    origin: Origin,
  ): Effect.Effect<Round<Of> | undefined> {
    return Effect.gen({ self: this }, function* () {
      let rounds = yield* origin.daily
        ? this.#dailies(["saves", "closed"], game.kind, origin, game)
        : this.#rounds(["saves"], `_${origin.key}`, game);
      if (rounds.length === 0 && origin.list && !origin.daily && !origin.pastDay) {
        const ofGame = yield* this.#rounds(["saves"], `_${game.kind}_`, game);
        rounds = ofGame.filter((round) => round.puzzle.language === language && isSameRequest(round.origin, origin));
      }
      return rounds.find(hasMoves) ?? rounds.find(isTried) ?? rounds[0];
    });
  }

  lastFinished<Of extends GameTypes>(game: StoredGame<Of>, { key }: Origin): Effect.Effect<Round<Of> | undefined> {
    return Effect.map(this.#rounds(["closed"], `_${key}`, game), (rounds) => rounds.find(isLastOfItsSet));
  }

  latest<Of extends GameTypes>(round: Round<Of>): Effect.Effect<Latest<Of> | undefined> {
    return Effect.gen({ self: this }, function* () {
      const { game, origin } = round;
      const saved = yield* this.#copyOf(round, "saves");
      // Nearly every move ends here, with one record read.
      if (saved && (!origin.daily || isTried(saved))) return { round: saved };

      const closed = origin.daily
        ? (yield* this.#dailies<Of>(["closed"], game, origin))[0]
        : yield* this.#copyOf(round, "closed");
      const result = yield* this.#resultOf(closed ?? round);
      if (result) return { round: closed ?? saved ?? round, result };
      const tried = origin.daily && (yield* this.#dailies<Of>(["saves"], game, origin)).find(isTried);
      const found = tried ?? closed ?? saved;
      return found && { round: found };
    });
  }

  lastStart(): Effect.Effect<number> {
    return Effect.map(this.#archive.names("saves"), (names) => names.map(momentOfName).find(Boolean) ?? 0);
  }

  wouldScore(round: Round<GameTypes>): Effect.Effect<boolean> {
    return round.origin.daily ? Effect.map(this.#resultOf(round), (result) => !result) : Effect.succeed(true);
  }

  hasFinished(kind: string): Effect.Effect<boolean> {
    return Effect.map(this.#archive.names("closed", `_${kind}_`), (names) => names.length > 0);
  }

  results(): Effect.Effect<readonly Result[]> {
    const { store, orElse } = this.#archive;
    const reading = Effect.gen({ self: this }, function* () {
      const names = yield* store.names("results");
      for (const name of names.filter((each) => !this.#results.has(each)))
        this.#results.set(name, readResult(yield* store.read("results", name)));
      return names.map((name) => this.#results.get(name)!);
    });
    return orElse(reading, []);
  }

  save(round: Round<GameTypes>): Effect.Effect<boolean> {
    return this.#changeSave(round, (name, before) =>
      Effect.andThen(
        storePuzzlesAhead(round, before),
        this.#archive.write("saves", name, withChecksum(savedApart(round))),
      ),
    );
  }

  finish(round: Round<GameTypes>, result: Result | undefined): Effect.Effect<boolean> {
    const { store, write, orElse } = this.#archive;
    const name = resultName(round);
    const recording = Effect.gen({ self: this }, function* () {
      // Saved first: if the result is not written, the finished save records it when it is resumed.
      yield* this.save(round);
      if (result && !(yield* store.read("results", name))) yield* write("results", name, result);
      if (result) yield* this.#close(round);
      yield* this.#remove(round, round.set?.ahead.length === 0);
      return true;
    });
    return orElse(recording, false);
  }

  /** A daily puzzle is only put out of sight: opened again, it goes on where it was. */
  discard(round: Round<GameTypes>): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      const saved = yield* this.#copyOf(round, "saves");
      if (saved?.origin.daily && isTried(saved) && (yield* this.wouldScore(saved))) yield* this.#close(saved);
      // Without a save, another window has gone on with the set and still needs its puzzles.
      yield* this.#remove(round, saved?.set !== undefined);
    });
  }

  #remove(round: Round<GameTypes>, endsSet: boolean): Effect.Effect<boolean> {
    return this.#changeSave(round, (name) =>
      Effect.andThen(this.#archive.store.remove("saves", name), endsSet ? forgetPuzzlesAhead(round) : Effect.void),
    );
  }

  /** Leaves alone a save that a newer release wrote. `change` is given the save's name and its present text. */
  #changeSave(
    round: Round<GameTypes>,
    change: (name: string, before: string | undefined) => Effect.Effect<void, StoreFailed, Archive>,
  ): Effect.Effect<boolean> {
    const { store, report, orElse } = this.#archive;
    const name = saveName(round);
    const unlessNewer = Effect.flatMap(store.read("saves", name), (text) => {
      if (!isNewer(text)) return Effect.as(change(name, text), true);
      report(new FromNewerVersion({ where: store.locate("saves", name) }));
      return Effect.succeed(false);
    });
    return Effect.provideService(orElse(unlessNewer, false), Archive, this.#archive);
  }

  /** A full store is no trouble here, since the scores do not depend on these copies. */
  #close(round: Round<GameTypes>): Effect.Effect<void> {
    const { store, write } = this.#archive;
    const closing = Effect.gen({ self: this }, function* () {
      const closed = [savedApart(round), ...(yield* this.#rounds(["closed"], ""))];
      const kept = worthKeeping(closed);
      for (const old of closed) if (!kept.has(old)) yield* store.remove("closed", saveName(old));
      yield* write("closed", saveName(round), withChecksum(savedApart(round)));
    });
    return Effect.orElseSucceed(closing, () => undefined);
  }

  /** This very round as a folder holds it. Its puzzles to come are the same in every window, and are not read again. */
  #copyOf<Of extends GameTypes>(round: Round<Of>, folder: Folder): Effect.Effect<Round<Of> | undefined> {
    const { store, orElse } = this.#archive;
    return Effect.map(orElse(store.read(folder, saveName(round)), undefined), (text) => {
      const copy = intactRound<Of>(text);
      return copy?.set && round.set ? { ...copy, set: { ...round.set, before: copy.set.before } } : copy;
    });
  }

  /** The rounds whose names contain `part`, newest first in each folder. */
  #rounds<Of extends GameTypes>(
    folders: readonly Folder[],
    part: string,
    game?: StoredGame<Of>,
  ): Effect.Effect<Round<Of>[]> {
    const loading = Effect.gen({ self: this }, function* () {
      const rounds: Round<Of>[] = [];
      for (const folder of folders) {
        for (const name of yield* this.#archive.names(folder, part)) {
          const round = yield* loadRound(folder, name, game);
          if (round) rounds.push(round);
        }
      }
      return rounds;
    });
    return Effect.provideService(loading, Archive, this.#archive);
  }

  #dailies<Of extends GameTypes>(
    folders: readonly Folder[],
    kind: string,
    origin: Origin,
    game?: StoredGame<Of>,
  ): Effect.Effect<Round<Of>[]> {
    return Effect.map(this.#rounds(folders, `_${kind}_`, game), (rounds) =>
      rounds.filter((round) => isSameDaily(round.origin, origin)),
    );
  }

  #resultOf(round: Round<GameTypes>): Effect.Effect<Result | undefined> {
    const { store, orElse } = this.#archive;
    const reading = Effect.gen(function* () {
      const day = round.origin.daily?.day;
      // The first release added a suffix to a result's name, so finding one means listing the folder. An unplayed round
      // can do without that, unless it is a daily.
      const names = day || !isUntouched(round) ? yield* store.names("results") : [];
      const text = yield* store.read("results", names.find((name) => isResultOf(round, name)) ?? resultName(round));
      return text === undefined ? undefined : { ...readResult(text), game: round.game, ...(day && { day }) };
    });
    return orElse(reading, undefined);
  }
}
