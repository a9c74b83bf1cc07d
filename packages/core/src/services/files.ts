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
  /** In bytes, where it is not `MAX_FILE_BYTES`. */
  readonly limit?: number;
}> {}

/** A user's files, by path or URL. An adapter refuses more than `MAX_FILE_BYTES` before it loads them. */
export class Files extends Context.Service<
  Files,
  { readonly read: (name: string) => Effect.Effect<Uint8Array, FileUnreadable> }
>()("wordnook/Files") {}

export class LoadFailed extends Data.TaggedError("LoadFailed")<{ readonly detail: string }> {}

/** Loads a rarely needed part of Wordnook. On a page that is a download, which can fail. */
export function lazily<Part>(load: () => Promise<Part>): Effect.Effect<Part, LoadFailed> {
  return Effect.tryPromise({ try: load, catch: (cause) => new LoadFailed({ detail: String(cause) }) });
}
