import type { Done } from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";

/** Far more than any move. The rest of a longer line is dropped, so that endless input takes no memory. */
const MAX_LINE_LENGTH = 1000;

/** A typed line, or why there is none: input has ended, the time has passed, or Ctrl-Z was pressed. */
type Heard = { readonly line: string } | "end" | "timeout" | "suspend";

export type NextLine = (timeoutMs?: number) => Effect.Effect<Heard>;

const suspended = Effect.callback<Heard>((resume) => {
  const onSuspend = (): void => resume(Effect.succeed("suspend"));
  process.once("SIGTSTP", onSuspend);
  return Effect.sync(() => void process.off("SIGTSTP", onSuspend));
});

/** Standard input, line by line. A terminal edits each line itself, so dead keys and input methods just work. */
export const openInput: Effect.Effect<NextLine> = Effect.map(Queue.unbounded<string, Done>(), (lines) => {
  listen(lines);
  const taken = Effect.match(Queue.take(lines), {
    onSuccess: (line): Heard => ({ line }),
    onFailure: (): Heard => "end",
  });
  return (timeoutMs) =>
    Effect.suspend(() => {
      // The pause lets a signal through, however many lines are waiting.
      if (Queue.sizeUnsafe(lines) > 0) return Effect.andThen(Effect.yieldNow, taken);
      process.stdin.resume();
      const timedOut = timeoutMs === undefined ? Effect.never : Effect.as(Effect.sleep(timeoutMs), "timeout" as const);
      return Effect.raceAllFirst([taken, suspended, timedOut]);
    });
});

function listen(lines: Queue.Queue<string, Done>): void {
  const { stdin } = process;
  let partial = "";
  const end = (): void => {
    if (partial !== "") Queue.offerUnsafe(lines, partial);
    Queue.endUnsafe(lines);
  };
  stdin.setEncoding("utf8").on("end", end).on("error", end);
  stdin.on("data", (chunk: string) => {
    const whole = (partial + chunk).split(/\r?\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
    partial = whole.pop()!;
    Queue.offerAllUnsafe(lines, whole);
    if (Queue.sizeUnsafe(lines) > 1) stdin.pause();
  });
}
