// A player's progress, as small records that each have a name of their own. So processes and tabs need no lock, a move
// costs the same however long the history is, and a backup merges as a union.
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { LoadFailed } from "../services/files.ts";
import { CannotSave, type Folder, type StorageTrouble, type Store, type StoreFailed } from "../services/store.ts";
import { FORMAT } from "./record.ts";

/** A store, with someone to tell when it fails. */
export class Archive extends Context.Service<
  Archive,
  {
    readonly store: Store["Service"];
    /** Passes each trouble on once. */
    readonly report: (trouble: StorageTrouble) => void;
    /** Turns a failing store into a report and a fallback, since a game goes on when it can't be saved. */
    readonly orElse: <Value, Needs>(
      work: Effect.Effect<Value, StoreFailed | LoadFailed, Needs>,
      fallback: Value,
    ) => Effect.Effect<Value, never, Needs>;
    readonly write: (folder: Folder, name: string, record: object) => Effect.Effect<void, StoreFailed>;
    /** The names that contain `part`, last first. For saves and daily results, that is newest first. */
    readonly names: (folder: Folder, part?: string) => Effect.Effect<string[]>;
  }
>()("wordnook/Archive") {}

export function archiveOf(store: Store["Service"], onTrouble: (trouble: StorageTrouble) => void): Archive["Service"] {
  const reported = new Set<string>();
  const archive: Archive["Service"] = {
    store,
    report(trouble) {
      const topic = trouble._tag === "Damaged" ? trouble.keptAs : trouble._tag;
      if (reported.has(topic)) return;
      reported.add(topic);
      onTrouble(trouble);
    },
    orElse: (work, fallback) =>
      Effect.catch(work, ({ detail }) => {
        archive.report(new CannotSave({ detail }));
        return Effect.succeed(fallback);
      }),
    write: (folder, name, record) => store.write(folder, name, `${JSON.stringify({ format: FORMAT, ...record })}\n`),
    names: (folder, part = "") =>
      Effect.map(archive.orElse(store.names(folder), []), (names) =>
        names
          .filter((name) => name.includes(part))
          .toSorted()
          .toReversed(),
      ),
  };
  return archive;
}
