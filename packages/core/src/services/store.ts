import * as Context from "effect/Context";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";

export class StoreFailed extends Data.TaggedError("StoreFailed")<{ readonly detail: string }> {}

/** `docs/formats.md` says what each holds. */
export type Folder = "saves" | "closed" | "lists" | "results" | "reviews" | "exams" | "sets" | "damaged";

/** A folder's texts, in the order of their names. */
export type NamedTexts = readonly (readonly [name: string, text: string | undefined])[];

/** Small texts by folder and name. Names hold only a to z, digits, `-` and `_`, so they suit any file system. */
export class Store extends Context.Service<
  Store,
  {
    readonly names: (folder: Folder) => Effect.Effect<readonly string[], StoreFailed>;
    readonly read: (folder: Folder, name: string) => Effect.Effect<string | undefined, StoreFailed>;
    /** For a store that has a quicker way than one `read` a name. Whatever it gives no text for is left to `read`. */
    readonly readAll?: (folder: Folder) => Effect.Effect<NamedTexts, StoreFailed>;
    /** All or nothing: whenever the process dies, a reader finds the old text or the new. */
    readonly write: (folder: Folder, name: string, text: string) => Effect.Effect<void, StoreFailed>;
    readonly remove: (folder: Folder, name: string) => Effect.Effect<void, StoreFailed>;
    /** Where a person finds this text, for messages. */
    readonly locate: (folder: Folder, name: string) => string;
  }
>()("wordnook/Store") {}

export class CannotSave extends Data.TaggedError("CannotSave")<{ readonly detail: string }> {}
export class Damaged extends Data.TaggedError("Damaged")<{ readonly keptAs: string; readonly isSalvaged: boolean }> {}
export class FromNewerVersion extends Data.TaggedError("FromNewerVersion")<{ readonly where: string }> {}

/** Something that the player should hear of, though the game goes on. */
export type StorageTrouble = CannotSave | Damaged | FromNewerVersion;
