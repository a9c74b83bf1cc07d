// The one place where effects run. Whatever stops a command interrupts it first, so that its finalizers save the
// round, restore the terminal and remove drafts.
import { loadTranslation, type Messages } from "@wordnook/core/messages/catalogue";
import * as english from "@wordnook/core/messages/en/all";
import { languageOf } from "@wordnook/core/words/language";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { languageAsked, parse, tokenize } from "./arguments/parse.ts";
import { dispatch } from "./commands/dispatch.ts";
import { Crash } from "./errors.ts";
import { explain, type Failure, statusOf } from "./explain.ts";
import { detailOf } from "./system/fault.ts";
import { localeFor } from "./system/locale.ts";
import { warn } from "./system/output.ts";
import { services } from "./system/services.ts";
import { INTERRUPTED, stopped } from "./system/stop.ts";

const tokens = tokenize(process.argv.slice(2));
const language = languageAsked(tokens) ?? languageOf(localeFor("LC_MESSAGES")) ?? "en";
let messages: Messages = english;

const command = Effect.gen(function* () {
  if (language !== "en") messages = yield* loadTranslation(language);
  yield* dispatch(yield* parse(tokens), language, messages);
  return 0;
});

function report(failure: Failure): Effect.Effect<number> {
  warn(messages.cli.error(explain(failure, messages)));
  return Effect.succeed(statusOf(failure));
}

const run = Effect.raceFirst(stopped, command).pipe(
  Effect.catch(report),
  Effect.catchDefect((cause) => report(new Crash({ detail: detailOf(cause) }))),
  Effect.provideContext(services),
);

Effect.runFork(run).addObserver((exit) => {
  // Only Ctrl-C on a full screen gets here as a failure. Standard output has been waited for, write by write.
  process.stderr.write("", () => process.exit(Exit.isSuccess(exit) ? exit.value : INTERRUPTED));
});
