import { isatty } from "node:tty";
import { type GameTypes, hidesOffTheClock, type Session } from "@wordnook/core/engine";
import { cleanText, lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { CliMessages } from "../messages/en.ts";
import { emit, print } from "../platform/output.ts";
import { type LineInput, suspended } from "./input.ts";

const ORDERS = ["hint", "giveup", "help", "quit"] as const;

/** The end of input is `quit`. */
export type Reply = { readonly text: string } | (typeof ORDERS)[number] | "timeout";

/** Whether a text has the form of an order to the program, such as `/hint`, and so is no move. */
export function isOrder(text: string): boolean {
  return /^\/\w+$/.test(cleanText(text));
}

/** Ends our prompt's line before the shell writes its own. It does not wait, since the reader may be gone. */
const endLine = Effect.sync(() => process.stdout.write("\n"));

/** Prompts on standard output, and what is typed in reply. */
export class Dialogue {
  /** Whether a person types at a terminal, which then echoes each line and its end. */
  readonly isLive = process.stdout.isTTY && isatty(0);
  readonly #input: LineInput;
  readonly #messages: CliMessages["line"];

  constructor(input: LineInput, messages: CliMessages["line"]) {
    this.#input = input;
    this.#messages = messages;
  }

  /** While a session is asked about, its clock runs, and its time limit ends the wait. */
  ask(prompt: string, session?: Session<GameTypes>): Effect.Effect<Reply> {
    return Effect.gen({ self: this }, function* () {
      session?.resume();
      const asking = Effect.andThen(emit(prompt), this.#input.next(session?.remainingMs));
      const heard = yield* Effect.onInterrupt(Effect.raceFirst(suspended, asking), () => endLine);
      if (!this.isLive || this.#input.isHidden || typeof heard === "string") yield* emit("\n");
      if (heard === "suspend") {
        // A daily grid stays in the scrollback, where it could be searched during a pause, so its clock runs on.
        if (session) yield* hidesOffTheClock(session) ? session.save() : session.pause();
        // With no listener left this stops the process, and returns once it is continued.
        process.kill(process.pid, "SIGTSTP");
        return session?.isOver ? "timeout" : yield* this.ask(prompt, session);
      }
      if (typeof heard === "string") return heard === "end" ? "quit" : heard;
      return ORDERS.find((order) => `/${order}` === lower(cleanText(heard.line))) ?? { text: heard.line };
    });
  }

  /** What is typed does not show. */
  askSecretly(prompt: string): Effect.Effect<Reply> {
    return this.#input.hiding(this.ask(prompt));
  }

  confirm(question: string): Effect.Effect<boolean> {
    return Effect.gen({ self: this }, function* () {
      const { yes, no, yesOrNo } = this.#messages;
      for (;;) {
        const reply = yield* this.ask(this.isLive ? `${question} ` : question);
        const answer = typeof reply === "string" ? "" : lower(cleanText(reply.text));
        if (yes.includes(answer)) return true;
        if (reply === "quit" || no.includes(answer)) return false;
        yield* print([yesOrNo]);
      }
    });
  }
}
