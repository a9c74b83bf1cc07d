// Each save, result and review is a small record under a name of its own. So processes and tabs need no lock, a move
// costs the same however long the history is, and a backup merges as a union.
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
  type RoundStore,
} from "../engine/round.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import {
  CannotSave,
  type Folder,
  FromNewerVersion,
  type StorageTrouble,
  Store,
  type StoreFailed,
} from "../services/store.ts";
import {
  FORMAT,
  intactRound,
  isNewer,
  isResultOf,
  isSameDaily,
  readResult,
  type Records,
  resultName,
  saveName,
  withChecksum,
} from "./record.ts";

/** How many ended rounds keep their moves, for windows that still show them. The day's daily puzzles come on top. */
const CLOSED_KEPT = 5;

/** A player's progress in a store. */
export class Archive implements Records, RoundStore {
  readonly store: Store["Service"];
  readonly #onTrouble: (trouble: StorageTrouble) => void;
  readonly #said = new Set<string>();

  /** `onTrouble` hears of what could not be read or saved. */
  static open(onTrouble: (trouble: StorageTrouble) => void): Effect.Effect<Archive, never, Store> {
    return Store.useSync((store) => new Archive(store, onTrouble));
  }

  private constructor(store: Store["Service"], onTrouble: (trouble: StorageTrouble) => void) {
    this.store = store;
    this.#onTrouble = onTrouble;
  }

  report(trouble: StorageTrouble): void {
    const topic = trouble._tag === "Damaged" ? trouble.keptAs : trouble._tag;
    if (this.#said.has(topic)) return;
    this.#said.add(topic);
    this.#onTrouble(trouble);
  }

  orElse<Value>(work: Effect.Effect<Value, StoreFailed | LoadFailed>, fallback: Value): Effect.Effect<Value> {
    return Effect.catch(work, ({ detail }) => {
      this.report(new CannotSave({ detail }));
      return Effect.succeed(fallback);
    });
  }

  write(folder: Folder, name: string, record: object): Effect.Effect<void, StoreFailed> {
    return this.store.write(folder, name, `${JSON.stringify({ format: FORMAT, ...record })}\n`);
  }

  /** Those that hold `mark`, last first. For saves and daily results, that is newest first. */
  names(folder: Folder, mark = ""): Effect.Effect<string[]> {
    return Effect.map(this.orElse(this.store.names(folder), []), (names) =>
      names
        .filter((name) => name.includes(mark))
        .toSorted()
        .toReversed(),
    );
  }

  /** Only a save that fails its checksum needs the game's schemas. Without a game, such a save is passed over. */
  load<Of extends GameTypes>(
    folder: Folder,
    name: string,
    game?: StoredGame<Of>,
  ): Effect.Effect<Round<Of> | undefined> {
    const loading = Effect.gen({ self: this }, function* () {
      const intact = intactRound<Of>(yield* this.store.read(folder, name));
      if (intact || !game) return intact;
      return yield* (yield* lazily(() => import("./records.ts"))).loadSave(this, game, folder, name);
    });
    return this.orElse(loading, undefined);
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
    return Effect.map(this.names("saves"), (names) =>
      parseInt(names.find((name) => /^\d\w{8}-/.test(name)) ?? "0", 36),
    );
  }

  wouldScore(round: Round<GameTypes>): Effect.Effect<boolean> {
    return round.origin.daily ? Effect.map(this.#result(round), (result) => !result) : Effect.succeed(true);
  }

  save(round: Round<GameTypes>): Effect.Effect<boolean> {
    return this.#changeSave(round, (name) => this.write("saves", name, withChecksum(round)));
  }

  finish(round: Round<GameTypes>, result: Result | undefined): Effect.Effect<boolean> {
    const name = resultName(round);
    const recording = Effect.gen({ self: this }, function* () {
      // Saved first: if the result is not written, the finished save records it when it is resumed.
      yield* this.save(round);
      if (result && !(yield* this.store.read("results", name))) yield* this.write("results", name, result);
      if (result) yield* this.#close(round);
      yield* this.#remove(round);
      return true;
    });
    return this.orElse(recording, false);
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
    return this.#changeSave(round, (name) => this.store.remove("saves", name));
  }

  #changeSave(
    round: Round<GameTypes>,
    change: (name: string) => Effect.Effect<void, StoreFailed>,
  ): Effect.Effect<boolean> {
    const name = saveName(round);
    const unlessNewer = Effect.flatMap(this.store.read("saves", name), (text) => {
      if (!isNewer(text)) return Effect.as(change(name), true);
      this.report(new FromNewerVersion({ where: this.store.locate("saves", name) }));
      return Effect.succeed(false);
    });
    return this.orElse(unlessNewer, false);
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
        yield* this.store.remove("closed", saveName(old));
      yield* this.write("closed", saveName(round), withChecksum(round));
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
        for (const name of yield* this.names(folder, mark)) {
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
      const names = day || !isUntouched(round) ? yield* this.store.names("results") : [];
      const text = yield* this.store.read(
        "results",
        names.find((name) => isResultOf(round, name)) ?? resultName(round),
      );
      return text === undefined ? undefined : { game: round.game, ...readResult(text), ...(day && { day }) };
    });
    return this.orElse(reading, undefined);
  }
}
