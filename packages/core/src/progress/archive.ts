// Each save, result and review is a small record under a name of its own. So processes and tabs never write over each
// other and need no lock, a move costs the same however long the history is, and a backup merges as a union.
import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import type { Result, Round } from "../engine/round.ts";
import type { RoundStore } from "../engine/session.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { fingerprint } from "../services/rng.ts";
import {
  CannotSave,
  type Folder,
  FromNewerVersion,
  type StorageTrouble,
  Store,
  type StoreFailed,
} from "../services/store.ts";
import { parseJson } from "./salvage.ts";

/** The version of every stored record and of a backup. */
export const FORMAT = 1;

/** A player's progress in a store. */
export class Archive implements RoundStore {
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

  /** Passes each trouble on once. */
  report(trouble: StorageTrouble): void {
    const topic = trouble._tag === "Damaged" ? trouble.keptAs : trouble._tag;
    if (this.#said.has(topic)) return;
    this.#said.add(topic);
    this.#onTrouble(trouble);
  }

  /** Turns a failing store into a report and a fallback. */
  orElse<Value>(work: Effect.Effect<Value, StoreFailed | LoadFailed>, fallback: Value): Effect.Effect<Value> {
    return Effect.catch(work, ({ detail }) => {
      this.report(new CannotSave({ detail }));
      return Effect.succeed(fallback);
    });
  }

  write(folder: Folder, name: string, record: object): Effect.Effect<void, StoreFailed> {
    return this.store.write(folder, name, `${JSON.stringify({ format: FORMAT, ...record })}\n`);
  }

  save({ moves, ...rest }: Round<GameTypes>): Effect.Effect<void> {
    // The moves come last, so a save that is cut short loses only the latest of them.
    const round = { ...rest, moves };
    return this.#changeSave(rest, (name) => this.write("saves", name, { check: checkOf(round), ...round }));
  }

  discard(round: Round<GameTypes>): Effect.Effect<void> {
    return this.#changeSave(round, (name) => this.store.remove("saves", name));
  }

  finish(round: Round<GameTypes>, result: Result): Effect.Effect<boolean> {
    const name = resultName(round);
    const record = Effect.gen({ self: this }, function* () {
      // Saved first: after a crash in between, the finished save is resumed and records this same result.
      yield* this.save(round);
      const isNew = (yield* this.store.read("results", name)) === undefined;
      if (isNew) yield* this.write("results", name, result);
      yield* this.discard(round);
      return isNew || !round.origin.daily;
    });
    return this.orElse(record, true);
  }

  wouldScore(round: Round<GameTypes>): Effect.Effect<boolean> {
    const stored = round.origin.daily ? this.store.read("results", resultName(round)) : Effect.undefined;
    return Effect.map(this.orElse(stored, undefined), (text) => text === undefined);
  }

  find<Of extends GameTypes>(game: StoredGame<Of>, key: string): Effect.Effect<Round<Of> | undefined> {
    const newest = Effect.gen({ self: this }, function* () {
      const names = (yield* this.store.names("saves")).filter((name) => name.endsWith(`_${key}`));
      for (const name of names.toSorted().toReversed()) {
        const round = yield* this.load(game, name);
        if (round) return round;
      }
      return undefined;
    });
    return this.orElse(newest, undefined);
  }

  /** A save whose checksum holds is as this version wrote it. Only any other needs the schemas, which are a download. */
  load<Of extends GameTypes>(game: StoredGame<Of>, name: string): Effect.Effect<Round<Of> | undefined> {
    const loading = Effect.gen({ self: this }, function* () {
      const { format, check, ...round } = Object(parseJson((yield* this.store.read("saves", name)) ?? ""));
      if (format === FORMAT && check === checkOf(round)) return round as Round<Of>;
      return yield* (yield* lazily(() => import("./records.ts"))).loadSave(this, game, name);
    });
    return this.orElse(loading, undefined);
  }

  #changeSave(round: SaveIdentity, change: (name: string) => Effect.Effect<void, StoreFailed>): Effect.Effect<void> {
    const name = saveName(round);
    const unlessNewer = Effect.flatMap(this.store.read("saves", name), (text) =>
      isNewer(text ?? "")
        ? Effect.sync(() => this.report(new FromNewerVersion({ where: this.store.locate("saves", name) })))
        : change(name),
    );
    return this.orElse(unlessNewer, undefined);
  }
}

type SaveIdentity = Pick<Round<GameTypes>, "id" | "game" | "origin">;

function checkOf(round: object): string {
  return fingerprint(JSON.stringify(round));
}

/** Looks at the text alone, since a later version may be laid out in a way that this one takes for damage. */
export function isNewer(text: string): boolean {
  return Number(/"format"\s*:\s*(\d+)/.exec(text)?.[1]) > FORMAT;
}

export function saveName({ id, game, origin }: SaveIdentity): string {
  return `${id}_${game}_${origin.key}`;
}

/** A daily puzzle has one name a day, so it is scored once. Two tabs that finish one save each their own way have two. */
export function resultName({ id, game, origin, moves, elapsedMs }: Round<GameTypes>): string {
  if (origin.daily) return `daily_${game}_${origin.daily.day}_${origin.daily.words}`;
  return `${id}_${fingerprint(JSON.stringify([moves, elapsedMs]))}`;
}
