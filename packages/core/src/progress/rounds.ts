// How rounds are kept in the archive: unfinished ones in `saves`, and the last finished ones in `closed`.
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import {
  hasMoves,
  isTried,
  isUntouched,
  type Latest,
  type Origin,
  type Result,
  type Round,
  RoundStore,
  type Rounds,
} from "../engine/round.ts";
import { lazily } from "../services/files.ts";
import { type Folder, FromNewerVersion, type StorageTrouble, type Store, type StoreFailed } from "../services/store.ts";
import { Archive, archiveOf } from "./archive.ts";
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

/** How many ended rounds keep their moves, for windows that still show them. The day's daily puzzles come on top. */
const CLOSED_KEPT = 5;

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

export class ArchivedRounds implements Rounds {
  readonly #archive: Archive["Service"];

  constructor(archive: Archive["Service"]) {
    this.#archive = archive;
  }

  /** Only a save that fails its checksum needs the game's schemas. Without a game, such a save is passed over. */
  load<Of extends GameTypes>(
    folder: Folder,
    name: string,
    game?: StoredGame<Of>,
  ): Effect.Effect<Round<Of> | undefined> {
    const loading = Effect.gen({ self: this }, function* () {
      const intact = intactRound<Of>(yield* this.#archive.store.read(folder, name));
      if (intact || !game) return intact;
      return yield* (yield* lazily(() => import("./records.ts")))
        .loadSave(game, folder, name)
        .pipe(Effect.provideService(Archive, this.#archive));
    });
    return this.#archive.orElse(loading, undefined);
  }

  find<Of extends GameTypes>(game: StoredGame<Of>, origin: Origin): Effect.Effect<Round<Of> | undefined> {
    const finding = origin.daily
      ? this.#dailies(["saves", "closed"], game.kind, origin, game)
      : this.#rounds(["saves"], `_${origin.key}`, game);
    return Effect.map(finding, (rounds) => rounds.find(hasMoves) ?? rounds.find(isTried) ?? rounds[0]);
  }

  latest<Of extends GameTypes>(round: Round<Of>): Effect.Effect<Latest<Of> | undefined> {
    return Effect.gen({ self: this }, function* () {
      const { game, origin } = round;
      const saved = yield* this.load<Of>("saves", saveName(round));
      // Nearly every move ends here, with one record read.
      if (saved && (!origin.daily || isTried(saved))) return { round: saved };

      const closed = origin.daily
        ? (yield* this.#dailies<Of>(["closed"], game, origin))[0]
        : yield* this.load<Of>("closed", saveName(round));
      const result = yield* this.#result(closed ?? round);
      if (result) return { round: closed ?? saved ?? round, result };
      const tried = origin.daily && (yield* this.#dailies<Of>(["saves"], game, origin)).find(isTried);
      const found = tried ?? closed ?? saved;
      return found && { round: found };
    });
  }

  lastStart(): Effect.Effect<number> {
    return Effect.map(this.#archive.names("saves"), (names) =>
      parseInt(names.find((name) => /^\d\w{8}-/.test(name)) ?? "0", 36),
    );
  }

  wouldScore(round: Round<GameTypes>): Effect.Effect<boolean> {
    return round.origin.daily ? Effect.map(this.#result(round), (result) => !result) : Effect.succeed(true);
  }

  save(round: Round<GameTypes>): Effect.Effect<boolean> {
    return this.#changeSave(round, (name) => this.#archive.write("saves", name, withChecksum(round)));
  }

  finish(round: Round<GameTypes>, result: Result | undefined): Effect.Effect<boolean> {
    const name = resultName(round);
    const recording = Effect.gen({ self: this }, function* () {
      // Saved first: if the result is not written, the finished save records it when it is resumed.
      yield* this.save(round);
      if (result && !(yield* this.#archive.store.read("results", name)))
        yield* this.#archive.write("results", name, result);
      if (result) yield* this.#close(round);
      yield* this.#remove(round);
      return true;
    });
    return this.#archive.orElse(recording, false);
  }

  /** A daily puzzle is only put out of sight: opened again, it goes on where it was. */
  discard(round: Round<GameTypes>): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      const saved = yield* this.load("saves", saveName(round));
      if (saved?.origin.daily && isTried(saved) && (yield* this.wouldScore(saved))) yield* this.#close(saved);
      yield* this.#remove(round);
    });
  }

  #remove(round: Round<GameTypes>): Effect.Effect<boolean> {
    return this.#changeSave(round, (name) => this.#archive.store.remove("saves", name));
  }

  #changeSave(
    round: Round<GameTypes>,
    change: (name: string) => Effect.Effect<void, StoreFailed>,
  ): Effect.Effect<boolean> {
    const name = saveName(round);
    const unlessNewer = Effect.flatMap(this.#archive.store.read("saves", name), (text) => {
      if (!isNewer(text)) return Effect.as(change(name), true);
      this.#archive.report(new FromNewerVersion({ where: this.#archive.store.locate("saves", name) }));
      return Effect.succeed(false);
    });
    return this.#archive.orElse(unlessNewer, false);
  }

  /** A full store is no trouble here, since the scores do not depend on these copies. */
  #close(round: Round<GameTypes>): Effect.Effect<void> {
    const closing = Effect.gen({ self: this }, function* () {
      const rounds = [round, ...(yield* this.#rounds(["closed"], ""))];
      const lastDay = rounds
        .map(({ origin }) => origin.daily?.day ?? "")
        .toSorted()
        .at(-1);
      for (const old of rounds.filter(({ origin }) => origin.daily?.day !== lastDay).slice(CLOSED_KEPT))
        yield* this.#archive.store.remove("closed", saveName(old));
      yield* this.#archive.write("closed", saveName(round), withChecksum(round));
    });
    return Effect.catch(closing, () => Effect.void);
  }

  /** The rounds whose names hold `mark`, newest first in each folder. */
  #rounds<Of extends GameTypes>(
    folders: readonly Folder[],
    mark: string,
    game?: StoredGame<Of>,
  ): Effect.Effect<Round<Of>[]> {
    return Effect.gen({ self: this }, function* () {
      const rounds: Round<Of>[] = [];
      for (const folder of folders) {
        for (const name of yield* this.#archive.names(folder, mark)) {
          const round = yield* this.load(folder, name, game);
          if (round) rounds.push(round);
        }
      }
      return rounds;
    });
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

  #result(round: Round<GameTypes>): Effect.Effect<Result | undefined> {
    const reading = Effect.gen({ self: this }, function* () {
      const day = round.origin.daily?.day;
      // A name from the first release takes a search, which would slow the start of every game.
      const names = day || !isUntouched(round) ? yield* this.#archive.store.names("results") : [];
      const text = yield* this.#archive.store.read(
        "results",
        names.find((name) => isResultOf(round, name)) ?? resultName(round),
      );
      return text === undefined ? undefined : { game: round.game, ...readResult(text), ...(day && { day }) };
    });
    return this.#archive.orElse(reading, undefined);
  }
}
