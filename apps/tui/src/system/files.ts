import { createReadStream, readFileSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { FileUnreadable, MAX_FILE_BYTES } from "@wordnook/core/ports";
import * as Effect from "effect/Effect";
import { unreadable } from "./fault.ts";

/** What the file `-` is called from the command line on, and in messages. */
export const STANDARD_INPUT = "<stdin>";

export function orStandardInput(operand: string): string {
  return operand === "-" ? STANDARD_INPUT : operand;
}

/** A file's bytes. Past the limit it is refused before it is loaded; a pipe or device is read only that far. */
export const readFile = Effect.fnUntraced(function* (
  name: string,
  limit = MAX_FILE_BYTES,
): Effect.fn.Return<Uint8Array, FileUnreadable> {
  if (name === STANDARD_INPUT) return yield* readStream(name, process.stdin, limit);
  const onFault = (cause: unknown): FileUnreadable => unreadable(name, cause);
  const stats = yield* Effect.try({ try: () => statSync(name), catch: onFault });
  if (stats.isDirectory()) return yield* new FileUnreadable({ name, reason: "folder" });
  if (!stats.isFile()) return yield* readStream(name, createReadStream(name), limit);
  if (stats.size > limit) return yield* new FileUnreadable({ name, reason: "tooLarge" });
  return yield* Effect.try({ try: () => readFileSync(name), catch: onFault });
});

function readStream(name: string, stream: Readable, limit: number): Effect.Effect<Uint8Array, FileUnreadable> {
  return Effect.callback((resume) => {
    const chunks: Buffer[] = [];
    let size = 0;
    stream.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= limit) return;
      stream.destroy();
      resume(Effect.fail(new FileUnreadable({ name, reason: "tooLarge" })));
    });
    stream.on("end", () => resume(Effect.succeed(Buffer.concat(chunks))));
    stream.on("error", (cause) => resume(Effect.fail(unreadable(name, cause))));
  });
}
