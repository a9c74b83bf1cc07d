import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Folder, type Store, StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import envPaths from "env-paths";
import { AtomicFile, onceReleased, removeIfAbandoned } from "./atomic-file.ts";
import { codeOf, detailOf } from "./fault.ts";

const RECORD = /^([a-z0-9_-]+)\.json$/;

export function dataFolder(): string {
  return resolve(process.env.WORDNOOK_HOME || envPaths("wordnook", { suffix: "" }).data);
}

/** One file a record. Records in the `flushed` folders wait for the disk, so that they outlast a power cut too. */
export function fileStore(home: string, flushed: readonly Folder[]): Store["Service"] {
  const locate = (folder: Folder, name: string): string => join(home, folder, `${name}.json`);
  const attempt = <Value>(work: () => Value): Effect.Effect<Value, StoreFailed> =>
    Effect.try({ try: work, catch: (cause) => new StoreFailed({ detail: `${home}: ${detailOf(cause)}` }) });

  const listed = new Set<Folder>();
  /** Listing a folder also clears it of what `kill -9` has left. */
  function list(folder: Folder): string[] {
    listed.add(folder);
    const path = join(home, folder);
    const names: string[] = [];
    for (const file of unlessMissing(() => readdirSync(path, { withFileTypes: true })) ?? []) {
      const name = RECORD.exec(file.name)?.[1];
      if (!name) removeIfAbandoned(path, file.name);
      else if (!file.isDirectory()) names.push(name);
    }
    return names;
  }

  return {
    locate,
    names: (folder) =>
      attempt(() => {
        for (const small of ["saves", "closed"] as const) if (small !== folder && !listed.has(small)) list(small);
        return list(folder);
      }),
    read: (folder, name) => attempt(() => unlessMissing(() => readFileSync(locate(folder, name), "utf8"))),
    write: (folder, name, text) =>
      attempt(() => {
        makeFolder(join(home, folder));
        if (!listed.has(folder)) list(folder);
        const draft = new AtomicFile(locate(folder, name));
        try {
          draft.write(text);
          if (flushed.includes(folder)) draft.flush();
          draft.publish();
        } catch (cause) {
          draft.discard();
          throw cause;
        }
      }),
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
