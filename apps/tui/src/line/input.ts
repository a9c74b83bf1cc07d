import { createInterface } from "node:readline";
import type { Done } from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";

/** Far more than any move. The rest of a longer line is dropped, so that endless input takes no memory. */
const MAX_LINE_LENGTH = 1000;

/** A typed line, or why there is none: input has ended, or the time has passed. */
type Heard = { readonly line: string } | "end" | "timeout";

/** Waits for Ctrl-Z. While it waits, that key leaves the process running, so that the round can be paused first. */
export const suspended = Effect.callback<"suspend">((resume) => {
  const onSuspend = (): void => resume(Effect.succeed("suspend"));
  process.once("SIGTSTP", onSuspend);
  return Effect.sync(() => {
    process.off("SIGTSTP", onSuspend);
  });
});

/** Standard input, line by line. A terminal edits each line itself, so dead keys and input methods just work. */
export class LineInput {
  readonly #lines: Queue.Queue<string, Done>;
  #partial = "";
  #isHidden = false;

  constructor(lines: Queue.Queue<string, Done>) {
    this.#lines = lines;
    process.stdin.setEncoding("utf8").on("data", this.#onData).on("end", this.#onEnd).on("error", this.#onEnd);
  }

  get isHidden(): boolean {
    return this.#isHidden;
  }

  next(timeoutMs?: number): Effect.Effect<Heard> {
    const taken = Effect.match(Queue.take(this.#lines), {
      onSuccess: (line): Heard => ({ line }),
      onFailure: (): Heard => "end",
    });
    return Effect.suspend(() => {
      // The pause lets a signal through, however many lines are waiting.
      if (Queue.sizeUnsafe(this.#lines) > 0) return Effect.andThen(Effect.yieldNow, taken);
      process.stdin.resume();
      if (timeoutMs === undefined) return taken;
      return Effect.timeoutOrElse(taken, { duration: timeoutMs, orElse: () => Effect.succeed("timeout" as const) });
    });
  }

  /** Runs `asking` while a terminal shows nothing of what is typed. */
  hiding<Value>(asking: Effect.Effect<Value>): Effect.Effect<Value> {
    if (!process.stdin.isTTY) return asking;
    return Effect.acquireUseRelease(
      Effect.sync(() => this.#hide()),
      () => asking,
      (show) => Effect.sync(show),
    );
  }

  /** A terminal that does not echo does not edit lines either, so readline does that, with nowhere to write to. */
  #hide(): () => void {
    const { stdin } = process;
    const editor = createInterface({ input: stdin.off("data", this.#onData), terminal: true, historySize: 0 })
      .on("line", (line) => this.#onData(`${line}\n`))
      .on("close", this.#onEnd)
      .on("SIGINT", () => process.kill(process.pid, "SIGINT"))
      // Ctrl-Z would leave half a secret to whoever continues the job.
      .on("SIGTSTP", () => {});
    this.#isHidden = true;
    return () => {
      editor.off("close", this.#onEnd).close();
      stdin.on("data", this.#onData);
      this.#isHidden = false;
    };
  }

  readonly #onData = (chunk: string): void => {
    const whole = (this.#partial + chunk).split(/\r?\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
    this.#partial = whole.pop()!;
    Queue.offerAllUnsafe(this.#lines, whole);
    if (Queue.sizeUnsafe(this.#lines) > 1) process.stdin.pause();
  };

  readonly #onEnd = (): void => {
    if (this.#partial !== "") Queue.offerUnsafe(this.#lines, this.#partial);
    Queue.endUnsafe(this.#lines);
  };
}

export const openInput = Effect.map(Queue.unbounded<string, Done>(), (lines) => new LineInput(lines));
