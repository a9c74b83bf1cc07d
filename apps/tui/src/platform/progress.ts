import * as Effect from "effect/Effect";
import { isCapable } from "./output.ts";

const PATIENCE_MS = 400;
const REDRAW_MS = 100;

export interface ProgressLine {
  readonly show: (text: string) => void;
  readonly clear: () => void;
}

/** Lends a line of standard error that shows only on a terminal, and only once the work has taken a while. */
export function withProgress<Value, Failure, Needs>(
  work: (line: ProgressLine) => Effect.Effect<Value, Failure, Needs>,
): Effect.Effect<Value, Failure, Needs> {
  return Effect.suspend(() => {
    let nextDraw = Date.now() + PATIENCE_MS;
    let isShown = false;
    const show = (text: string): void => {
      if (Date.now() < nextDraw || !isCapable(process.stderr)) return;
      nextDraw = Date.now() + REDRAW_MS;
      isShown = true;
      process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    };
    const clear = (): void => {
      if (isShown) process.stderr.write("\r\x1b[K");
      isShown = false;
    };
    return Effect.ensuring(work({ show, clear }), Effect.sync(clear));
  });
}
