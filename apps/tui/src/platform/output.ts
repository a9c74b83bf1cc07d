import * as Effect from "effect/Effect";

/** Control characters but the line feed, and the marks that turn the direction of what follows. */
// oxlint-disable-next-line no-control-regex
const STEERING = /[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** A text that can't steer a terminal. */
export function printable(text: string): string {
  return text.replace(STEERING, "\ufffd");
}

/** Writes to standard output as it is, and waits until it is taken. After a failed write, `stop.ts` ends the run. */
export function emit(piece: string | Uint8Array): Effect.Effect<void> {
  return Effect.callback((resume) => {
    process.stdout.write(piece, (error) => error || resume(Effect.void));
  });
}

export function print(lines: readonly string[]): Effect.Effect<void> {
  return lines.length === 0 ? Effect.void : emit(`${printable(lines.join("\n"))}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Whether a stream is a terminal that understands escape codes. */
export function isCapable(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}
