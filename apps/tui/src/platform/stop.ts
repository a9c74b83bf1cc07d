import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import * as Effect from "effect/Effect";
import type { CannotWrite } from "../errors.ts";
import { cannotWrite, codeOf } from "./fault.ts";

export const INTERRUPTED = 130;
const HUNG_UP = 129;
const SIGNALS = { SIGINT: INTERRUPTED, SIGQUIT: 131, SIGTERM: 143, SIGHUP: HUNG_UP };

/** Ends, with a status, when something outside stops the run: a signal, an uncaught error, or output that fails. */
export const stopped = Effect.callback<number, CannotWrite>((resume) => {
  // blessed has listeners for these too, and exits with status 0 if its screen is closed before they run. So they run first.
  const stop = (outcome: Effect.Effect<number>): void => queueMicrotask(() => resume(outcome));
  for (const [signal, status] of Object.entries(SIGNALS)) process.on(signal, () => stop(Effect.succeed(status)));
  process.on("uncaughtException", (cause) => stop(Effect.die(cause)));
  process.stdout.on("error", (cause) => {
    // A reader such as `head` has all that it wants.
    if (codeOf(cause) === "EPIPE") resume(Effect.succeed(0));
    else if (process.stdout.isTTY) resume(Effect.succeed(HUNG_UP));
    else resume(Effect.fail(cannotWrite("<stdout>", cause)));
  });
  // There is nowhere left to report this.
  process.stderr.on("error", () => {});
  // Node aborts as it exits if it can't reset a terminal whose window has been closed, but passes over a closed file.
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.on("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
});

/**
 * Makes a call that may wait for ever, as one on a named pipe does. No listener could run meanwhile, and Node would not
 * even exit, so signals end the process in the system's own way. There must be nothing to finalize.
 */
export function blocking<Value>(call: () => Value): Value {
  const listeners = (Object.keys(SIGNALS) as NodeJS.Signals[]).flatMap((signal) =>
    process.listeners(signal).map((listener) => ({ signal, listener })),
  );
  for (const { signal, listener } of listeners) process.off(signal, listener);
  try {
    return call();
  } finally {
    for (const { signal, listener } of listeners) process.on(signal, listener);
  }
}
