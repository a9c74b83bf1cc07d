// Where a command's result goes: standard output, or a file that changes only once all of it has been written.
import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import * as Effect from "effect/Effect";
import type { CannotWrite } from "../errors.ts";
import { AtomicFile } from "./atomic-file.ts";
import { cannotWrite } from "./fault.ts";
import { emit } from "./output.ts";
import { blocking } from "./stop.ts";

export type Write = (piece: string | Uint8Array) => Effect.Effect<void, CannotWrite>;

type Sink = Pick<AtomicFile, "write" | "flush" | "publish" | "discard">;

/** Absent if nothing can be found under this path or descriptor. */
export function statsOf(file: string | number): BigIntStats | undefined {
  try {
    return typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Whatever links lead there, and however the names are spelled. */
export function isSameFile(path: string, other: string | number): boolean {
  const [first, second] = [statsOf(path), statsOf(other)];
  return first !== undefined && first.ino !== 0n && first.ino === second?.ino && first.dev === second.dev;
}

export function isStandardOutput(file: string): boolean {
  return file === "-" || isSameFile(file, 1);
}

/** The first and last bytes of a file that writing would destroy. Nothing for an empty or missing one, or a device. */
export function endsOf(file: string, length: number): Effect.Effect<[Uint8Array, Uint8Array] | undefined, CannotWrite> {
  const stats = statsOf(file);
  if (!stats?.isFile() || stats.size === 0n) return Effect.undefined;
  const size = Number(stats.size);
  const read = (): [Uint8Array, Uint8Array] => {
    const descriptor = openSync(file, "r");
    const from = (position: number): Uint8Array => {
      const bytes = new Uint8Array(Math.min(size, length));
      return bytes.subarray(0, readSync(descriptor, bytes, { position }));
    };
    try {
      return [from(0), from(Math.max(0, size - length))];
    } finally {
      closeSync(descriptor);
    }
  };
  return Effect.try({ try: read, catch: (cause) => cannotWrite(file, cause) });
}

/** If the work fails or is interrupted, an existing file stays as it was and no new one is left. */
export function writeTo<Failure, Needs>(
  file: string,
  work: (write: Write) => Effect.Effect<void, Failure, Needs>,
): Effect.Effect<void, Failure | CannotWrite, Needs> {
  if (isStandardOutput(file)) return work(emit);
  const attempt = <Value>(step: () => Value): Effect.Effect<Value, CannotWrite> =>
    Effect.try({ try: step, catch: (cause) => cannotWrite(file, cause) });
  return Effect.acquireUseRelease(
    attempt(() => openSink(file)),
    (sink) =>
      work((piece) => attempt(() => sink.write(piece))).pipe(
        Effect.andThen(attempt(() => sink.flush())),
        Effect.andThen(attempt(() => sink.publish())),
      ),
    (sink) => Effect.ignore(attempt(() => sink.discard())),
  );
}

function openSink(file: string): Sink {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return new AtomicFile(endOfLinks(file));
  if (stats.isFile()) {
    // A rename would replace even a file that is marked read-only.
    accessSync(file, constants.W_OK);
    return new AtomicFile(realpathSync(file), stats.mode);
  }
  // A device or a named pipe must not be replaced. A folder fails to open.
  const descriptor = blocking(() => openSync(file, "w"));
  return {
    write: (piece) => blocking(() => writeFileSync(descriptor, piece)),
    flush() {},
    publish() {},
    discard: () => closeSync(descriptor),
  };
}

/** Where a new file belongs, if its name is a link to nothing yet. */
function endOfLinks(file: string): string {
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? endOfLinks(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}
