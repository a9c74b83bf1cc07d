import * as Context from "effect/Context";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";

/** The most that a list file, or a workbook once unpacked, may hold. */
export const MAX_FILE_BYTES = 20_000_000;

export class FileUnreadable extends Data.TaggedError("FileUnreadable")<{
  readonly name: string;
  readonly reason: "missing" | "folder" | "denied" | "tooLarge" | "failed";
  /** What the system said, such as an HTTP status. */
  readonly detail?: string;
}> {}

/** A user's files, by path or URL. An adapter refuses more than `MAX_FILE_BYTES` before it loads them. */
export class Files extends Context.Service<
  Files,
  { readonly read: (name: string) => Effect.Effect<Uint8Array, FileUnreadable> }
>()("wordnook/Files") {}

/** The lists that ship with Wordnook, by their path under `data/`, such as `capitals.txt` or `de/animals.txt`. */
export class Shelf extends Context.Service<
  Shelf,
  { readonly read: (path: string) => Effect.Effect<Uint8Array, FileUnreadable | PartMissing> }
>()("wordnook/Shelf") {}

export interface WallClock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** The player's own calendar day at a moment, as `YYYY-MM-DD`. */
  readonly dayOf: (moment: number) => string;
}

export class Time extends Context.Service<Time, WallClock>()("wordnook/Time") {}

export class StoreFailed extends Data.TaggedError("StoreFailed")<{ readonly detail: string }> {}

export type Folder = "saves" | "results" | "reviews" | "damaged";

/** Small texts by folder and name. Names hold only a to z, digits, `-` and `_`, so they suit any file system. */
export interface Store {
  readonly names: (folder: Folder) => Effect.Effect<readonly string[], StoreFailed>;
  readonly read: (folder: Folder, name: string) => Effect.Effect<string | undefined, StoreFailed>;
  /** All or nothing: whenever the process dies, a reader finds the old text or the new. */
  readonly write: (folder: Folder, name: string, text: string) => Effect.Effect<void, StoreFailed>;
  readonly remove: (folder: Folder, name: string) => Effect.Effect<void, StoreFailed>;
  /** Where a person finds this text, for messages. */
  readonly locate: (folder: Folder, name: string) => string;
}

export class PartMissing extends Data.TaggedError("PartMissing")<{ readonly detail: string }> {}

/** Loads a rarely needed part of Wordnook. On a page that is a download, which can fail. */
export function lazily<Part>(load: () => Promise<Part>): Effect.Effect<Part, PartMissing> {
  return Effect.tryPromise({ try: load, catch: (cause) => new PartMissing({ detail: String(cause) }) });
}
