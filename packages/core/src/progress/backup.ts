import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import { isUntouched, type Round } from "../engine/round.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import type { StoreFailed } from "../services/store.ts";
import type { Archive } from "./archive.ts";
import { type RecordFormat, resultFormat, reviewFormat, saveFormat } from "./formats.ts";
import { FORMAT, isNewer, parseJson, resultName, saveName } from "./record.ts";
import { loadRecord } from "./records.ts";
import { salvage } from "./salvage.ts";

export class BadBackup extends Data.TaggedError("BadBackup")<{ readonly reason: "notBackup" | "newer" }> {}

/** Results come first: they matter most if the file is cut short, and they tell which saves are finished. */
const FOLDERS = ["results", "reviews", "saves"] as const;
type Kept = (typeof FOLDERS)[number];

export type Counts = Readonly<Record<Kept, number>>;

export interface Restored {
  readonly added: Counts;
  /** Part of the backup could not be read. The rest was merged. */
  readonly isDamaged: boolean;
}

const records = Schema.optionalKey(Schema.Record(Schema.String, Schema.Unknown));
const backupFormat = {
  schema: Schema.Struct({
    format: Schema.Literal(FORMAT),
    wordnook: Schema.Literal("backup"),
    results: records,
    reviews: records,
    saves: records,
  }),
};

/** Whether a text begins as a backup of this version does. Any other file is not to be written over. */
export function isBackup(text: string): boolean {
  return !isNewer(text) && /"wordnook"\s*:\s*"backup"/.test(text.slice(0, 200));
}

/** All progress as one JSON text. Records of a newer version are carried along as they are. */
export const makeBackup = Effect.fnUntraced(function* (
  archive: Archive,
  games: readonly StoredGame<GameTypes>[],
): Effect.fn.Return<{ readonly text: string; readonly counts: Counts }, StoreFailed | LoadFailed> {
  const formatOf = yield* loadFormats(games);
  const content: Record<Kept, Record<string, unknown>> = { results: {}, reviews: {}, saves: {} };
  const counts = { results: 0, reviews: 0, saves: 0 };
  for (const folder of FOLDERS) {
    for (const name of (yield* archive.store.names(folder)).toSorted()) {
      const format = formatOf(folder, name);
      const known = format && (yield* loadRecord(archive, folder, name, format));
      if (isRound(known) && isUntouched(known)) continue;
      const record = known ?? parseJson((yield* archive.store.read(folder, name)) ?? "");
      if (record === undefined) continue;
      content[folder][name] = record;
      counts[folder]++;
    }
  }
  return { text: `${JSON.stringify({ format: FORMAT, wordnook: "backup", ...content })}\n`, counts };
});

/** Adds what the archive lacks. Restoring twice changes nothing. */
export const restoreBackup = Effect.fnUntraced(function* (
  archive: Archive,
  games: readonly StoredGame<GameTypes>[],
  text: string,
): Effect.fn.Return<Restored, BadBackup | StoreFailed | LoadFailed> {
  if (isNewer(text) && text.includes('"wordnook"')) return yield* new BadBackup({ reason: "newer" });
  const whole = parseJson(text);
  const [readable] = whole === undefined ? salvage(text) : [whole];
  const backup = Schema.is(backupFormat.schema)(readable) && readable;
  if (!backup) return yield* new BadBackup({ reason: "notBackup" });

  const formatOf = yield* loadFormats(games);
  const added = { results: 0, reviews: 0, saves: 0 };
  let isDamaged = whole === undefined;
  for (const folder of FOLDERS) {
    const finished = new Set((yield* archive.store.names("results")).flatMap((name) => [name, idIn(name)]));
    for (const [name, value] of Object.entries(backup[folder] ?? {})) {
      const json = JSON.stringify(value);
      const format = formatOf(folder, name);
      const record = format && format.check(value);
      if (
        !/^[a-z0-9_-]{1,120}$/.test(name) ||
        !(record || isNewer(json)) ||
        (isRound(record) && saveName(record) !== name)
      ) {
        isDamaged = true;
        continue;
      }
      if (isRound(record) && (finished.has(record.id) || finished.has(resultName(record)))) continue;
      // Loading first sets a damaged copy aside, so that the sound one can take its place.
      const own = format && (yield* loadRecord(archive, folder, name, format));
      const isMissing = (yield* archive.store.read(folder, name)) === undefined;
      if (!isMissing && !(own && record && progressOf(record) > progressOf(own))) continue;
      yield* archive.store.write(folder, name, `${json}\n`);
      added[folder]++;
    }
  }
  yield* dropSavesFinishedIn(archive, Object.keys(backup.results ?? {}));
  return { added, isDamaged };
});

/** A game that was taken to another machine and finished there is over here too. */
const dropSavesFinishedIn = Effect.fnUntraced(function* (
  { store }: Archive,
  results: readonly string[],
): Effect.fn.Return<void, StoreFailed> {
  const stored = new Set(yield* store.names("results"));
  const finished = new Set(results.filter((name) => stored.has(name)).map(idIn));
  for (const name of (yield* store.names("saves")).filter((save) => finished.has(idIn(save)))) {
    if (!isNewer((yield* store.read("saves", name)) ?? "")) yield* store.remove("saves", name);
  }
});

/** The name of a save, and of any but a daily result, starts with its round's id. */
function idIn(name: string): string | undefined {
  return name.split("_")[0];
}

function isRound(record: object | undefined): record is Round<GameTypes> {
  return record !== undefined && "moves" in record;
}

/** Of two copies of a record, the save with more moves is kept, and the whole result rather than the salvaged. */
function progressOf(record: object): number {
  return isRound(record) ? record.moves.length : Number("at" in record && record.at !== 0);
}

const loadFormats = Effect.fnUntraced(function* (
  games: readonly StoredGame<GameTypes>[],
): Effect.fn.Return<(folder: Kept, name: string) => RecordFormat<object> | undefined, LoadFailed> {
  const saves = yield* Effect.forEach(games, (game) =>
    Effect.map(
      lazily(() => game.loadSchemas()),
      (schemas) => ({ mark: `_${game.kind}_`, format: saveFormat(game, schemas) }),
    ),
  );
  return (folder, name) => {
    if (folder === "saves") return saves.find(({ mark }) => name.includes(mark))?.format;
    return folder === "results" ? resultFormat : reviewFormat;
  };
});
