import { ALL_GAMES } from "@wordnook/core/games";
import { decodeText } from "@wordnook/core/lists";
import { BadBackup, makeBackup, MAX_BACKUP_BYTES, restoreBackup, totalOf } from "@wordnook/core/progress";
import type { FileUnreadable } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { CannotWrite } from "../errors.ts";
import type { Failure } from "../failures.ts";
import { isStandardOutput, statsOf, writeTo } from "../platform/destination.ts";
import { orStandardInput, readFile } from "../platform/files.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";

/** What only the file holds stays in it, since `backup` is easily typed in place of `restore`. */
export const backup = Effect.fnUntraced(function* (app: App, file: string): Effect.fn.Return<void, Failure, Services> {
  const { progress } = app.messages;
  const isToFile = !isStandardOutput(file);
  const existing = isToFile ? statsOf(file) : undefined;
  const replaced =
    existing?.isFile() && existing.size > 0 ? yield* Effect.orElseSucceed(readText(file), () => "") : undefined;
  const { text, counts, kept } = yield* Effect.mapError(makeBackup(ALL_GAMES, { replaced }), (error) =>
    error instanceof BadBackup ? new CannotWrite({ file, reason: "notBackup" }) : error,
  );
  yield* writeTo(file, (write) => write(text));
  if (isToFile) yield* print([progress.backedUp(counts), ...(totalOf(kept) > 0 ? [progress.keptFromFile(kept)] : [])]);
});

export const restore = Effect.fnUntraced(function* (app: App, file: string): Effect.fn.Return<void, Failure, Services> {
  const { progress } = app.messages;
  const text = yield* Effect.mapError(readText(orStandardInput(file)), (error) =>
    error.reason === "tooLarge" ? new BadBackup({ reason: "notBackup" }) : error,
  );
  const { added, isDamaged } = yield* restoreBackup(ALL_GAMES, text);
  const restored = totalOf(added);
  yield* print([restored > 0 || isDamaged ? progress.restored(added) : progress.nothingRestored]);
  if (isDamaged) return yield* new BadBackup({ reason: "damaged", restored });
});

function readText(file: string): Effect.Effect<string, FileUnreadable> {
  return Effect.map(readFile(file, MAX_BACKUP_BYTES), decodeText);
}
