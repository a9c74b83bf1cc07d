import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Folder, type Store, StoreFailed, type NamedTexts } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import envPaths from "env-paths";
import { AtomicFile, onceReleased, removeIfAbandoned } from "./atomic-file.ts";
import { codeOf, detailOf } from "./fault.ts";

const RECORD = /^([a-z0-9_-]+)\.json$/;
const MAX_UNCACHED = 1000;

type Place = Folder | "cache";

export function dataFolder(): string {
  return resolve(process.env.WORDNOOK_HOME || envPaths("wordnook", { suffix: "" }).data);
}

/** One file a record. Records in the `flushed` folders wait for the disk, so that they outlast a power cut too. */
export function fileStore(home: string, flushed: readonly Folder[]): Store["Service"] {
  const locate = (folder: Place, name: string): string => join(home, folder, `${name}.json`);
  const attempt = <Value>(work: () => Value): Effect.Effect<Value, StoreFailed> =>
    Effect.try({ try: work, catch: (cause) => new StoreFailed({ detail: `${home}: ${detailOf(cause)}` }) });
  const listed = new Set<Place>();

  /** Listing also clears away what `kill -9` has left: in this folder, and once in the small ones. */
  function list(folder: Place): string[] {
    listed.add(folder);
    for (const small of ["saves", "closed"] as const) if (!listed.has(small)) list(small);
    const path = join(home, folder);
    const names: string[] = [];
    for (const file of unlessMissing(() => readdirSync(path, { withFileTypes: true })) ?? []) {
      const name = RECORD.exec(file.name)?.[1];
      if (!name) removeIfAbandoned(path, file.name);
      else if (!file.isDirectory()) names.push(name);
    }
    return names;
  }

  function write(folder: Place, name: string, text: string): void {
    makeFolder(join(home, folder));
    if (!listed.has(folder)) list(folder);
    const draft = new AtomicFile(locate(folder, name));
    try {
      draft.write(text);
      if (folder !== "cache" && flushed.includes(folder)) draft.flush();
      draft.publish();
    } catch (cause) {
      draft.discard();
      throw cause;
    }
  }

  /** Opening ten years of reviews takes a second. They never change, so one more file holds a copy of them all. */
  function readAll(folder: Folder): NamedTexts {
    const isCached = folder === "reviews";
    const readCache = (): Map<string, string> => new Map(JSON.parse(readFileSync(locate("cache", folder), "utf8")));
    const cached = (isCached && ifPossible(readCache)) || new Map<string, string>();
    const texts: NamedTexts = list(folder)
      .toSorted()
      .map((name) => [name, cached.get(name) ?? ifPossible(() => readFileSync(locate(folder, name), "utf8"))]);
    if (isCached && texts.length - cached.size > MAX_UNCACHED)
      ifPossible(() => write("cache", folder, JSON.stringify(texts)));
    return texts;
  }

  return {
    locate,
    names: (folder) => attempt(() => list(folder)),
    read: (folder, name) => attempt(() => unlessMissing(() => readFileSync(locate(folder, name), "utf8"))),
    readAll: (folder) => attempt(() => readAll(folder)),
    write: (folder, name, text) => attempt(() => write(folder, name, text)),
    remove: (folder, name) => attempt(() => onceReleased(() => rmSync(locate(folder, name), { force: true }))),
  };
}

/** Node's own `recursive` never returns where a file system answers that a new folder is missing, as /proc does. */
function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (cause) {
    // Another process may have been quicker.
    if (codeOf(cause) !== "EEXIST") throw cause;
  }
}

function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") return undefined;
    throw cause;
  }
}

/** Gives nothing if the work fails. It is for the cache and for reading in bulk, where core then reads the record by itself. */
function ifPossible<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
