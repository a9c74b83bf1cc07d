import { ALL_GAMES } from "@wordnook/core/games";
import { decodeText } from "@wordnook/core/lists";
import { BadBackup, isBackup, makeBackup, restoreBackup } from "@wordnook/core/progress";
import type { FileUnreadable } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { CannotWrite } from "../errors.ts";
import type { Failure } from "../failures.ts";
import { isStandardOutput, statsOf, writeTo } from "../platform/destination.ts";
import { orStandardInput, readFile } from "../platform/files.ts";
import { print } from "../platform/output.ts";

/** About the longest text that Node can hold, so no backup is larger. */
const MAX_BACKUP_BYTES = 500_000_000;

export const backup = Effect.fnUntraced(function* (app: App, file: string): Effect.fn.Return<void, Failure> {
  const isToFile = !isStandardOutput(file);
  const existing = isToFile ? statsOf(file) : undefined;
  if (existing?.isFile() && existing.size > 0 && !isBackup(yield* Effect.orElseSucceed(readText(file), () => ""))) {
    return yield* new CannotWrite({ file, reason: "notBackup" });
  }
  const { text, counts } = yield* makeBackup(app.archive, ALL_GAMES);
  yield* writeTo(file, (write) => write(text));
  if (isToFile) yield* print([app.messages.progress.backedUp(counts)]);
});

export const restore = Effect.fnUntraced(function* (app: App, file: string): Effect.fn.Return<void, Failure> {
  const { progress } = app.messages;
  const text = yield* Effect.mapError(readText(orStandardInput(file)), (error) =>
    error.reason === "tooLarge" ? new BadBackup({ reason: "notBackup" }) : error,
  );
  const { added, isDamaged } = yield* restoreBackup(app.archive, ALL_GAMES, text);
  if (isDamaged) app.notify(progress.backupDamaged);
  const isAllHere = !isDamaged && Object.values(added).every((count) => count === 0);
  yield* print([isAllHere ? progress.nothingRestored : progress.restored(added)]);
});

function readText(file: string): Effect.Effect<string, FileUnreadable> {
  return Effect.map(readFile(file, MAX_BACKUP_BYTES), decodeText);
}
