// Files to and from the user's device. Nothing is uploaded.
import { FileUnreadable, MAX_FILE_BYTES } from "@wordnook/core/services";
import * as Effect from "effect/Effect";

export function bytesOf(file: File): Effect.Effect<Uint8Array, FileUnreadable> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) return Effect.fail(new FileUnreadable({ name, reason: "tooLarge" }));
  return Effect.tryPromise({
    try: async () => new Uint8Array(await file.arrayBuffer()),
    catch: () => new FileUnreadable({ name, reason: "failed" }),
  });
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // The browser reads the address later, perhaps after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
