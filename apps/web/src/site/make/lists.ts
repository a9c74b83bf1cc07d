// The lists that Make keeps. Each change is stored as a new version, and removes only the version that it was made
// from. So a tab can never overwrite what it has not seen: at worst, both versions stay, as two lists.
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
import { type Files, fingerprint, freshSeed, seededRandom, type StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { type Choices, gameIn, type Values } from "../form/choices.ts";
import { transact, valuesIn, write } from "../form/storage.ts";
import { readingOptions } from "../form/values.ts";

export interface OwnFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ListContent {
  /** What the form held: the list's name, its words and its options. `shuffle` is the seed while none is typed. */
  readonly values: Values;
  /** Takes the place of typed words. */
  readonly file?: OwnFile | undefined;
  readonly font?: OwnFile | undefined;
}

export interface SavedList extends ListContent {
  /** Stays the same when the list is changed. It holds only a to z and digits. */
  readonly id: string;
  readonly version: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly at: number;
}

/** The number is the format's version. */
const PREFIX = "list-1/";
/** The one list that Make kept at first. */
const [OLD_VALUES, OLD_FILE] = ["make-1", "make-file-1"];

function freshKey(): string {
  return fingerprint(String(Math.random()));
}

/** It always has a seed, so that the preview, the link and the files are one puzzle. */
export function newList({ values, file, font }: ListContent): SavedList {
  const id = freshKey();
  return { id, version: id, at: Date.now(), values: { shuffle: freshSeed(seededRandom(id)), ...values }, file, font };
}

export function nextVersion(list: SavedList, changes: Partial<ListContent>): SavedList {
  return { ...list, ...changes, version: freshKey(), at: Date.now() };
}

export function hasOwnWords({ values, file }: ListContent): boolean {
  return values.source !== "builtIn" && Boolean(file ?? values.words?.trim());
}

/** The last changed comes first. */
export const loadLists: Effect.Effect<SavedList[], StoreFailed> = transact((store) => {
  const [values, file] = [store.get(OLD_VALUES), store.get(OLD_FILE)];
  const saved = store.getAll(IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`));
  const adopted: SavedList[] = [];
  saved.addEventListener("success", () => {
    if (!values.result && !file.result) return;
    const list = newList({ values: valuesIn(values.result), file: fileIn(file.result) });
    adopted.push(list);
    store.put(list, PREFIX + list.version);
    for (const key of [OLD_VALUES, OLD_FILE]) store.delete(key);
  });
  return () => withOwnIds([...saved.result, ...adopted]);
});

function fileIn(stored: Partial<OwnFile> | undefined): OwnFile | undefined {
  const { name, bytes } = stored ?? {};
  return typeof name === "string" && bytes instanceof Uint8Array ? { name, bytes } : undefined;
}

/** Of two versions of one list, the later becomes a list of its own. */
function withOwnIds(lists: readonly SavedList[]): SavedList[] {
  const byId = new Map<string, SavedList>();
  for (const list of lists.toSorted((first, second) => first.at - second.at)) {
    const id = byId.has(list.id) ? fingerprint(list.version) : list.id;
    byId.set(id, { ...list, id });
  }
  return [...byId.values()].toReversed();
}

/** Stores some versions and removes others, all or nothing. */
export function storeLists(
  added: readonly SavedList[],
  removed: readonly SavedList[] = [],
): Effect.Effect<void, StoreFailed> {
  return write({
    ...Object.fromEntries(removed.map(({ version }) => [PREFIX + version, undefined])),
    ...Object.fromEntries(added.map((list) => [PREFIX + list.version, list])),
  });
}

/** The lists that hold words of the user's own. There are none where the browser blocks storage. */
export const playableLists: Effect.Effect<SavedList[]> = loadLists.pipe(
  Effect.map((lists) => lists.filter(hasOwnWords)),
  Effect.orElseSucceed(() => []),
);

/** The name that was typed, else the title, the file's name or the first words. */
export function nameOf({ values, file }: SavedList): string {
  const words =
    values.words
      ?.trimStart()
      .slice(0, 200)
      .replace(/[|\t].*/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return values.name?.trim() || values.title?.trim() || file?.name || words.slice(0, 3).join(", ");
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
