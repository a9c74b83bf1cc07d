// Reading stored records. Each is checked; a damaged one is set aside, and what can be read of it is written back.
import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import type { Result, Round } from "../engine/round.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { fingerprint } from "../services/rng.ts";
import { Damaged, type Folder, FromNewerVersion, type StoreFailed, type NamedTexts } from "../services/store.ts";
import { Archive } from "./archive.ts";
import type { ExamRecord } from "./exams.ts";
import { examFormat, type RecordFormat, resultFormat, type Review, reviewFormat, saveFormat } from "./formats.ts";
import { isNewer, parseJson } from "./record.ts";
import { salvage } from "./salvage.ts";

export const loadRecord = Effect.fnUntraced(function* <Value extends object>(
  folder: Folder,
  name: string,
  format: RecordFormat<Value>,
): Effect.fn.Return<Value | undefined, StoreFailed, Archive> {
  const archive = yield* Archive;
  const { store } = archive;
  const text = yield* store.read(folder, name);
  if (text === undefined) return undefined;
  if (isNewer(text)) {
    archive.report(new FromNewerVersion({ where: store.locate(folder, name) }));
    return undefined;
  }
  const sound = format.check(parseJson(text));
  if (sound) return sound;

  const rest = salvaged(format, text);
  const keptName = `${folder}_${name}_${fingerprint(text)}`;
  const setAside = Effect.gen(function* () {
    yield* store.write("damaged", keptName, text);
    yield* rest ? archive.write(folder, name, rest) : store.remove(folder, name);
    return store.locate("damaged", keptName);
  });
  const keptAs = yield* archive.orElse(setAside, store.locate(folder, name));
  archive.report(new Damaged({ keptAs, isSalvaged: rest !== undefined }));
  return rest;
});

function salvaged<Value>(format: RecordFormat<Value>, text: string): Value | undefined {
  for (const beginning of salvage(text)) {
    const value = format.check(Object.assign({}, format.blanks, beginning));
    if (value) return value;
  }
  return undefined;
}

export const loadSave = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: StoredGame<Of>,
  folder: Folder,
  name: string,
): Effect.fn.Return<Round<Of> | undefined, StoreFailed | LoadFailed, Archive> {
  return yield* loadRecord(folder, name, saveFormat(game, yield* lazily(() => game.loadSchemas())));
});

const loadAll = Effect.fnUntraced(function* <Value extends { readonly at: number }>(
  folder: Folder,
  format: RecordFormat<Value>,
): Effect.fn.Return<Value[], never, Archive> {
  const archive = yield* Archive;
  const texts = archive.store.readAll?.(folder) ?? Effect.map(archive.store.names(folder), unread);
  const records: Value[] = [];
  for (const [name, text] of yield* archive.orElse(texts, [])) {
    const sound = format.check(parseJson(text));
    const record = sound ?? (yield* archive.orElse(loadRecord(folder, name, format), undefined));
    if (record) records.push(record);
  }
  return records.toSorted((first, second) => first.at - second.at);
});

function unread(names: readonly string[]): NamedTexts {
  return names.toSorted().map((name) => [name, undefined]);
}

/** Oldest first. */
export function loadResults(): Effect.Effect<Result[], never, Archive> {
  return loadAll("results", resultFormat);
}

/** Oldest first. */
export function loadReviews(): Effect.Effect<Review[], never, Archive> {
  return loadAll("reviews", reviewFormat);
}

/** Oldest first. */
export function loadExams(): Effect.Effect<ExamRecord[], never, Archive> {
  return loadAll("exams", examFormat);
}
