import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { FileUnreadable, MAX_FILE_BYTES } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { unreadable } from "./fault.ts";
import { blocking } from "./stop.ts";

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
  const attempt = <Value>(call: () => Value): Effect.Effect<Value, FileUnreadable> =>
    Effect.try({ try: call, catch: (cause) => unreadable(name, cause) });
  const isInput = name === STANDARD_INPUT;
  const stats = yield* attempt(() => (isInput ? fstatSync(0) : statSync(name)));
  if (stats.isDirectory()) return yield* new FileUnreadable({ name, reason: "folder" });
  if (stats.size > limit) return yield* new FileUnreadable({ name, reason: "tooLarge", limit });

  const bytes = yield* isInput
    ? readInput(limit)
    : attempt(() => (stats.isFile() ? readFileSync(name) : blocking(() => readDevice(name, limit))));
  return bytes.length > limit ? yield* new FileUnreadable({ name, reason: "tooLarge", limit }) : bytes;
});

/** Stops once it has more than the limit. */
function readInput(limit: number): Effect.Effect<Uint8Array, FileUnreadable> {
  return Effect.callback((resume) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const end = (): void => resume(Effect.succeed(Buffer.concat(chunks)));
    process.stdin.on("end", end).on("error", (cause) => resume(Effect.fail(unreadable(STANDARD_INPUT, cause))));
    process.stdin.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= limit) return;
      process.stdin.destroy();
      end();
    });
  });
}

/** Stops once it has more than the limit. */
function readDevice(name: string, limit: number): Uint8Array {
  const descriptor = openSync(name, "r");
  try {
    // Memory that is never written to costs nothing.
    const bytes = Buffer.alloc(limit + 1);
    let size = 0;
    for (let more = 1; more > 0 && size <= limit; size += more) {
      more = readSync(descriptor, bytes, size, bytes.length - size, null);
    }
    return bytes.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}
