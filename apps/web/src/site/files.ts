import { FileUnreadable, MAX_FILE_BYTES } from "@wordnook/core/services";
// Files to and from the user's device. Nothing is uploaded.
import { lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";

export function bytesOf(file: File, limit = MAX_FILE_BYTES): Effect.Effect<Uint8Array, FileUnreadable> {
  const { name, size } = file;
  if (size > limit) return Effect.fail(new FileUnreadable({ name, reason: "tooLarge", limit }));
  return Effect.tryPromise({
    try: async () => new Uint8Array(await file.arrayBuffer()),
    catch: () => new FileUnreadable({ name, reason: "failed" }),
  });
}

/** A name that any system takes, from the first words of a title. Nothing if it has none. */
export function fileNameOf(title: string): string | undefined {
  return lower(title)
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.slice(0, 8)
    .join("-");
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // The browser reads the address later, perhaps after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
