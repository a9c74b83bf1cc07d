import * as Effect from "effect/Effect";

/** Far more than any move. The rest of a longer line is dropped, so that endless input takes no memory. */
const MAX_LINE_LENGTH = 1000;

/** A typed line, or why there is none: input has ended, the time has passed, or Ctrl-Z was pressed. */
export type Heard = { readonly line: string } | "end" | "timeout" | "suspend";

/** Standard input, line by line. A terminal edits each line itself, so dead keys and input methods just work. */
export class Input {
  readonly #lines: string[] = [];
  #partial = "";
  #isListening = false;
  #hasEnded = false;
  #wake: (() => void) | undefined;

  next(timeoutMs?: number): Effect.Effect<Heard> {
    return Effect.callback((resume) => {
      const ready = (): Heard | undefined => {
        const line = this.#lines.shift();
        if (line !== undefined) return { line };
        return this.#hasEnded ? "end" : undefined;
      };
      const waiting = ready();
      // The pause lets a signal through, however many lines are waiting.
      if (waiting) return resume(Effect.as(Effect.yieldNow, waiting));

      const stopWaiting = (): void => {
        clearTimeout(timer);
        process.off("SIGTSTP", onSuspend);
        this.#wake = undefined;
      };
      const hear = (heard: Heard | undefined): void => {
        if (!heard) return;
        stopWaiting();
        resume(Effect.succeed(heard));
      };
      const onSuspend = (): void => hear("suspend");
      const timer = timeoutMs === undefined ? undefined : setTimeout(() => hear("timeout"), timeoutMs);
      process.on("SIGTSTP", onSuspend);
      this.#wake = () => hear(ready());
      this.#listen();
      return Effect.sync(stopWaiting);
    });
  }

  #listen(): void {
    const { stdin } = process;
    stdin.resume();
    if (this.#isListening) return;
    this.#isListening = true;
    const end = (): void => {
      if (this.#partial !== "") this.#take("\n");
      this.#hasEnded = true;
      this.#wake?.();
    };
    stdin.setEncoding("utf8").on("end", end).on("error", end);
    stdin.on("data", (chunk: string) => {
      this.#take(chunk);
      if (this.#lines.length > 1) stdin.pause();
      this.#wake?.();
    });
  }

  #take(chunk: string): void {
    const lines = (this.#partial + chunk).split(/\r?\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
    this.#partial = lines.pop()!;
    for (const line of lines) this.#lines.push(line);
  }
}
