// The saved lists in this browser's storage, and what the pages ask of one. Their rules are in core's `progress/lists.ts`.
import { GAMES } from "@wordnook/core/games";
import {
  type Entry,
  type ListFailure,
  type ListUse,
  readOwnList,
  requireEntries,
  WHOLE_TEXTS,
} from "@wordnook/core/lists";
import type { Language } from "@wordnook/core/locales";
import {
  collectionOf,
  type ListCollection,
  type ListContent,
  type ListFile,
  type SavedList,
} from "@wordnook/core/progress";
import { type Files, fingerprint, freshSeed, seededRandom, type StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { type Choices, gameIn } from "../form/choices.ts";
import { load, loadAll, valuesIn, write } from "../form/storage.ts";
import { readingOptions } from "../form/values.ts";

export type { SavedList };

/** The beginnings of the records' keys. The number is the format's version. */
const LIST = "list-1/";
const KEPT = "kept-1/";
/** The keys of the one draft that Make kept before it had lists. */
const DRAFT_VALUES = "make-1";
const DRAFT_FILE = "make-file-1";

function freshKey(): string {
  return fingerprint(String(Math.random()));
}

/** `shuffle` is the seed while none is typed, so that the preview, the link and the files are one puzzle. */
export function newList({ values, file, font }: ListContent = { values: {} }, id = freshKey()): SavedList {
  return { id, version: id, at: Date.now(), values: { shuffle: freshSeed(seededRandom(id)), ...values }, file, font };
}

/** It is later than the version before even if the clock was set back. */
export function nextVersion(list: SavedList, changes: Partial<ListContent>): SavedList {
  return { ...list, ...changes, version: freshKey(), at: Math.max(Date.now(), list.at + 1) };
}

export function hasOwnWords({ values, file }: ListContent): boolean {
  return values.source !== "builtIn" && Boolean(file ?? values.words?.trim());
}

/** What has to be written to turn one stored collection into another. `undefined` removes a record. */
export function changesBetween(before: ListCollection, after: ListCollection): Map<string, SavedList | undefined> {
  const recordsOf = ({ lists, kept }: ListCollection): Map<string, SavedList> =>
    new Map([
      ...lists.map((list) => [LIST + list.version, list] as const),
      ...kept.map((list) => [KEPT + list.version, list] as const),
    ]);
  const stored = recordsOf(before);
  const wanted = recordsOf(after);
  const keys = [...stored.keys(), ...wanted.keys()].filter((key) => stored.get(key) !== wanted.get(key));
  return new Map(keys.map((key) => [key, wanted.get(key)]));
}

/** The draft as a list. Its id follows from its content, so two tabs that both take it over make one list. */
const loadDraft: Effect.Effect<SavedList[], StoreFailed> = Effect.map(
  Effect.all([load(DRAFT_VALUES), load<ListFile>(DRAFT_FILE)]),
  ([values, file]) =>
    values || file ? [newList({ values: valuesIn(values), file }, fingerprint(JSON.stringify(values ?? "")))] : [],
);

const loadStored = Effect.fnUntraced(function* (...prefixes: string[]): Effect.fn.Return<ListCollection, StoreFailed> {
  const draft = yield* loadDraft;
  const stored = yield* loadAll<SavedList>(...prefixes);
  const collection = collectionOf([...stored, ...draft]);
  // The draft, and the later of two tabs' edits, have only now become lists of their own.
  const created = collection.lists.filter((list) => !stored.includes(list));
  const records = created.map((list) => [LIST + list.version, list] as const);
  if (records.length > 0) yield* Effect.ignore(write([...records, [DRAFT_VALUES, undefined], [DRAFT_FILE, undefined]]));
  return collection;
});

export const loadCollection: Effect.Effect<ListCollection, StoreFailed> = loadStored(LIST, KEPT);

/** The lists that hold words of the user's own. There are none where the browser blocks storage. */
export const playableLists: Effect.Effect<SavedList[]> = loadStored(LIST).pipe(
  Effect.map(({ lists }) => lists.filter(hasOwnWords)),
  Effect.orElseSucceed(() => []),
);

/** The first entries that were typed, without their clues. */
export function firstWords({ values: { words = "" } }: ListContent, most: number): string {
  const start = words
    .trimStart()
    .slice(0, 400)
    .replace(/[|\t].*/g, "");
  const items = start.split(/[\n,;]/).flatMap((item) => item.trim() || []);
  return (items.length === 1 ? items[0]!.split(" ") : items).slice(0, most).join(", ");
}

/** Its title, else its file's name or its first words. A list of an earlier release may have a name beside its title. */
export function nameOf(list: ListContent): string {
  return list.values.name?.trim() || list.values.title?.trim() || list.file?.name || firstWords(list, 3);
}

/** By the lists' ids, for a menu. */
export function namesOf(lists: readonly SavedList[]): Choices {
  return Object.fromEntries(lists.map((list) => [list.id, nameOf(list)]));
}

/** The list's entries, read with its own options. There is at least one. */
export function entriesOf(
  { values, file }: SavedList,
  language: Language,
  taken: ListUse = WHOLE_TEXTS,
): Effect.Effect<readonly Entry[], ListFailure, Files> {
  const use = { ...taken, partsAtSpaces: GAMES[gameIn(values)].list.partsAtSpaces };
  const options = readingOptions(values, file !== undefined);
  return readOwnList(use, { language, options, file: file?.name, words: file?.bytes ?? values.words ?? "" }).pipe(
    Effect.flatMap((reading) => requireEntries(reading, file?.name)),
    Effect.map(({ entries }) => entries),
  );
}
