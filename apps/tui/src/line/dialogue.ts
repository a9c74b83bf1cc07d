import { isatty } from "node:tty";
import type { Parts } from "@wordnook/core/game";
import type { CliMessages } from "@wordnook/core/messages/en/cli";
import type { Session } from "@wordnook/core/round/session";
import { lower, tidy } from "@wordnook/core/words/letters";
import * as Effect from "effect/Effect";
import { emit, print } from "../system/output.ts";
import { Input } from "./input.ts";

const ORDERS = ["hint", "giveup", "help", "quit"] as const;

/** The end of input is `quit`. `unknown` is a word after a slash that is no order. */
export type Reply = { readonly text: string } | (typeof ORDERS)[number] | "unknown" | "timeout";

/** So that the shell's prompt starts a line of its own. It does not wait, since the reader may be gone. */
const endLine = Effect.sync(() => process.stdout.write("\n"));

/** Prompts on standard output, and what is typed in reply. */
export class Dialogue {
  /** Whether a person types at a terminal, which then echoes each line and its end. */
  readonly isLive = process.stdout.isTTY && isatty(0);
  readonly #input = new Input();
  readonly #messages: CliMessages["line"];

  constructor(messages: CliMessages["line"]) {
    this.#messages = messages;
  }

  /** While a session is asked about, its clock runs, and its time limit ends the wait. */
  ask(prompt: string, session?: Session<Parts>): Effect.Effect<Reply> {
    return Effect.gen({ self: this }, function* () {
      session?.resume();
      yield* emit(prompt);
      const heard = yield* Effect.onInterrupt(this.#input.next(session?.remainingMs), () => endLine);
      if (!this.isLive || typeof heard === "string") yield* emit("\n");
      if (heard === "suspend") {
        if (session) yield* session.pause();
        // With no listener left this stops the process, and returns once it is continued.
        process.kill(process.pid, "SIGTSTP");
        return session?.isOver ? "timeout" : yield* this.ask(prompt, session);
      }
      if (typeof heard === "string") return heard === "end" ? "quit" : heard;
      const order = /^\/(\w+)$/.exec(lower(tidy(heard.line)))?.[1];
      return order === undefined ? { text: heard.line } : (ORDERS.find((known) => known === order) ?? "unknown");
    });
  }

  confirm(question: string): Effect.Effect<boolean> {
    return Effect.gen({ self: this }, function* () {
      const { yes, no, yesOrNo } = this.#messages;
      for (;;) {
        const reply = yield* this.ask(this.isLive ? `${question} ` : question);
        const answer = typeof reply === "string" ? "" : lower(tidy(reply.text));
        if (yes.includes(answer)) return true;
        if (reply === "quit" || no.includes(answer)) return false;
        yield* print([yesOrNo]);
      }
    });
  }
}
