// The one place where effects run. Whatever stops a command interrupts it first, so that its finalizers save the
// round, restore the terminal and remove half-written files.
import { inEnglish, languageOf, loadMessages } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { languageAsked, parse, tokenize } from "./cli/arguments.ts";
import { dispatch } from "./cli/dispatch.ts";
import { Crash } from "./errors.ts";
import { explain, type Failure, statusOf } from "./failures.ts";
import { CATALOGUES, type Messages } from "./messages/index.ts";
import { localeFor } from "./platform/environment.ts";
import { detailOf } from "./platform/fault.ts";
import { nodeLayer } from "./platform/layer.ts";
import { warn } from "./platform/output.ts";
import { INTERRUPTED, stopped } from "./platform/stop.ts";

const tokens = tokenize(process.argv.slice(2));
const language = languageAsked(tokens) ?? languageOf(localeFor("LC_MESSAGES")) ?? "en";
let messages: Messages = inEnglish(CATALOGUES);

const command = Effect.gen(function* () {
  messages = yield* loadMessages(CATALOGUES, language);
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
);

ManagedRuntime.make(nodeLayer)
  .runFork(run)
  .addObserver((exit) => {
    // Only Ctrl-C on a full screen gets here as a failure. Standard output has been waited for, write by write.
    process.exitCode = Exit.isSuccess(exit) ? exit.value : INTERRUPTED;
    // On Node 24 `exit` can deadlock with the compiler's thread, so it is only for what open input or a server keeps alive.
    process.stderr.write("", () => setTimeout(() => process.exit(), 10).unref());
  });
