// Make's saved lists, their earlier versions, and how two collections of them are merged.
//
// A stored version never changes. An edit adds a new version and removes only the one that it was made from, so a tab
// or a backup can't overwrite an edit that it has not seen: at worst both stay, as two lists.
import { fingerprint } from "../services/rng.ts";

/** A file's content: bytes in the browser, and base64 in a backup. */
type Bytes = Uint8Array | string;

export interface ListFile<Content extends Bytes = Uint8Array> {
  readonly name: string;
  readonly bytes: Content;
}

export interface ListContent<Content extends Bytes = Uint8Array> {
  /** What the form held: the title, the words and the options. */
  readonly values: Readonly<Record<string, string | undefined>>;
  /** Takes the place of typed words. */
  readonly file?: ListFile<Content> | undefined;
  readonly font?: ListFile<Content> | undefined;
}

export interface SavedList<Content extends Bytes = Uint8Array> extends ListContent<Content> {
  /** Stays the same when the list is edited. */
  readonly id: string;
  readonly version: string;
  /** When this version was made, in milliseconds since 1970. */
  readonly at: number;
}

/** A copy of a version that outlives later edits, and the list's deletion. */
export interface KeptVersion<Content extends Bytes = Uint8Array> extends SavedList<Content> {
  readonly keptAt: number;
}

export interface ListCollection<Content extends Bytes = Uint8Array> {
  /** The present version of each list. The last edited comes first. */
  readonly lists: readonly SavedList<Content>[];
  /** A list that has versions only here is a deleted one. */
  readonly kept: readonly KeptVersion<Content>[];
}

export const MAX_VERSIONS = 30;
export const MAX_DELETED_LISTS = 100;
/** A list with a large file or font keeps only as many versions as fit in this, but never fewer than `MIN_VERSIONS`. */
const MAX_BYTES_OF_VERSIONS = 40_000_000;
const MIN_VERSIONS = 5;
/** Taking away fewer characters than this is the correction of a slip. */
const MIN_LOSS = 3;

/** Sorts stored versions into a collection. Of two edits of one list, the later becomes a list of its own. */
export function collectionOf<Content extends Bytes>(
  versions: readonly (SavedList<Content> | KeptVersion<Content>)[],
): ListCollection<Content> {
  const lists = versions.filter((version) => !isKept(version));
  return { lists: withOwnIds(latestFirst(lists).toReversed()), kept: versions.filter(isKept) };
}

function isKept<Content extends Bytes>(version: SavedList<Content>): version is KeptVersion<Content> {
  return "keptAt" in version;
}

/** The kept versions that are no list's present one. The latest comes first. */
export function earlierVersions<Content extends Bytes>({
  lists,
  kept,
}: ListCollection<Content>): KeptVersion<Content>[] {
  const present = new Set(lists.map(({ version }) => version));
  return latestFirst(kept.filter(({ version }) => !present.has(version)));
}

/** The versions of each deleted list, the latest first. The list that was deleted last comes first. */
export function deletedLists<Content extends Bytes>(collection: ListCollection<Content>): KeptVersion<Content>[][] {
  const present = new Set(collection.lists.map(({ id }) => id));
  const deletedAt = (versions: readonly KeptVersion<Content>[]): number =>
    Math.max(...versions.map(({ keptAt }) => keptAt));
  return byList(earlierVersions(collection).filter(({ id }) => !present.has(id))).toSorted(
    (first, second) => deletedAt(second) - deletedAt(first),
  );
}

/** Adds a list, or puts a new version of it in the place of the one before. */
export function withList(collection: ListCollection, list: SavedList): ListCollection {
  return { ...collection, lists: [list, ...collection.lists.filter(({ id }) => id !== list.id)] };
}

/** Keeps this version, whatever happens to its list later. */
export function withVersionKept(collection: ListCollection, list: SavedList, now: number): ListCollection {
  if (isBlank(list) || collection.kept.some(({ version }) => version === list.version)) return collection;
  return bounded({ ...collection, kept: [{ ...list, keptAt: now }, ...collection.kept] });
}

/** Deletes a list. What it held stays among the kept versions. */
export function withoutList({ lists, kept }: ListCollection, list: SavedList, now: number): ListCollection {
  const rest = {
    lists: lists.filter(({ id }) => id !== list.id),
    kept: kept.filter(({ version }) => version !== list.version),
  };
  return withVersionKept(rest, list, now);
}

/** It holds nothing but options. */
export function isBlank({ values: { words, title, name, source }, file }: ListContent): boolean {
  return !file && source !== "builtIn" && ![words, title, name].some((text) => text?.trim());
}

/**
 * The first of the versions `before` an edit from which it takes a file, a font, or much of a text such as the words
 * or a book's introduction. Words or a file that are kept already do not count: they may since have been given another title.
 */
export function versionLostBy(
  next: SavedList,
  before: readonly (SavedList | undefined)[],
  { kept }: ListCollection,
): SavedList | undefined {
  const loses = ({ id, file, font, values: { words = "", ...others } }: SavedList): boolean => {
    if (next.file !== file && file) return !kept.some((old) => old.id === id && isSameFile(file, old.file));
    if (next.file !== file) return words.trim() !== "";
    if (font && next.font !== font) return true;
    if (losesMuch(words, next.values.words)) return !kept.some((old) => old.id === id && old.values.words === words);
    return Object.entries(others).some(([name, text]) => text?.includes("\n") && losesMuch(text, next.values[name]));
  };
  return before.find((version) => version && loses(version));
}

function isSameFile({ name, bytes }: ListFile, other: ListFile | undefined): boolean {
  return (
    name === other?.name && bytes.length === other.bytes.length && bytes.every((byte, at) => byte === other.bytes[at])
  );
}

/** Whether a change replaced or removed a third of a text or more. Erring this way costs only one more kept version. */
function losesMuch(before: string, after = ""): boolean {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end >= Math.max(MIN_LOSS, before.length / 3);
}

/**
 * Everything that either side holds. A version that one side has edited further becomes an earlier version, two
 * different edits become two lists, and a list that only one side has deleted is there again. `added` counts the lists
 * in which `own` gained anything, so it is 0 when the same collection is merged a second time.
 */
export function mergeLists<Content extends Bytes>(
  own: ListCollection<Content>,
  other: ListCollection<Content>,
): { readonly merged: ListCollection<Content>; readonly added: number } {
  const lists = [
    ...own.lists.filter((list) => !isOutdatedIn(other, list)),
    ...lackedBy(own.lists, other.lists).filter((list) => !isOutdatedIn(own, list)),
  ];
  const merged = bounded({ lists: withOwnIds(lists), kept: [...own.kept, ...lackedBy(own.kept, other.kept)] });
  const gained = [...lackedBy(own.lists, merged.lists), ...lackedBy(own.kept, earlierVersions(merged))];
  return { merged, added: new Set(gained.map(({ id }) => id)).size };
}

/** Whether that side has kept this version, and has a later one of the same list. */
function isOutdatedIn(side: ListCollection<Bytes>, list: SavedList<Bytes>): boolean {
  const kept = side.kept.find(({ version }) => version === list.version);
  return (
    kept !== undefined && hasSameValues(kept, list) && side.lists.some(({ id, at }) => id === kept.id && at > list.at)
  );
}

/** The versions that are not among `known`. One that was changed by hand in a backup counts as a new version. */
function lackedBy<Version extends SavedList<Bytes>>(known: readonly Version[], offered: readonly Version[]): Version[] {
  const byVersion = new Map(known.map((list) => [list.version, list]));
  const renamedIfChanged = (list: Version): Version =>
    hasSameValues(list, byVersion.get(list.version) ?? list)
      ? list
      : { ...list, version: fingerprint(list.version + JSON.stringify(list.values)) };
  return offered.map(renamedIfChanged).filter(({ version }) => !byVersion.has(version));
}

function hasSameValues({ values: first }: ListContent<Bytes>, { values: second }: ListContent<Bytes>): boolean {
  return Object.keys({ ...first, ...second }).every((name) => first[name] === second[name]);
}

/** Where several have one id, the first keeps it. */
function withOwnIds<Content extends Bytes>(lists: readonly SavedList<Content>[]): SavedList<Content>[] {
  const byId = new Map<string, SavedList<Content>>();
  for (const list of lists) {
    let { id } = list;
    while (byId.has(id)) id = fingerprint(id + list.version);
    byId.set(id, id === list.id ? list : { ...list, id });
  }
  return latestFirst([...byId.values()]);
}

function bounded<Content extends Bytes>(collection: ListCollection<Content>): ListCollection<Content> {
  const dropped = new Set([
    ...deletedLists(collection).slice(MAX_DELETED_LISTS).flat(),
    ...byList(earlierVersions(collection)).flatMap(surplusOf),
  ]);
  return { ...collection, kept: collection.kept.filter((version) => !dropped.has(version)) };
}

/**
 * The versions of one list that are past its bounds. Those that differ from a later one only in their options go
 * first, so that printing one list in thirty ways does not push out last week's words.
 */
function surplusOf<Version extends SavedList<Bytes>>(versions: readonly Version[]): Version[] {
  if (versions.length <= MIN_VERSIONS) return [];
  const repeats = versions.filter((version) => versions.find((other) => hasSameWords(other, version)) !== version);
  const byWorth = [...versions.filter((version) => !repeats.includes(version)), ...repeats];
  let bytes = 0;
  return byWorth.filter(({ values, file, font }, place) => {
    bytes += (values.words?.length ?? 0) + (file?.bytes.length ?? 0) + (font?.bytes.length ?? 0);
    return place >= (bytes > MAX_BYTES_OF_VERSIONS ? MIN_VERSIONS : MAX_VERSIONS);
  });
}

function hasSameWords(first: ListContent<Bytes>, second: ListContent<Bytes>): boolean {
  return (
    first.values.title === second.values.title &&
    first.values.words === second.values.words &&
    first.file?.name === second.file?.name &&
    first.file?.bytes.length === second.file?.bytes.length
  );
}

function byList<Version extends SavedList<Bytes>>(versions: readonly Version[]): Version[][] {
  const groups = new Map<string, Version[]>(versions.map(({ id }) => [id, []]));
  for (const version of versions) groups.get(version.id)!.push(version);
  return [...groups.values()];
}

function latestFirst<Version extends SavedList<Bytes>>(versions: readonly Version[]): Version[] {
  return versions.toSorted((first, second) => second.at - first.at);
}
