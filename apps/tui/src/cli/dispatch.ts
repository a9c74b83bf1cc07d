import type { Language } from "@wordnook/core/locales";
import { lazily, Store } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { type App, progressFor } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Platform, Services } from "../platform/layer.ts";
import { warn } from "../platform/output.ts";
import { dataFolder, fileStore } from "../platform/store.ts";
import type { Invocation } from "./arguments.ts";
import { play } from "./play.ts";

/** Runs a command. Those that do not play are loaded only when they are asked for, so that a game starts sooner. */
export const dispatch = Effect.fnUntraced(function* (
  { command, operand, options }: Invocation,
  language: Language,
  messages: Messages,
): Effect.fn.Return<void, Failure, Platform> {
  if (options.help)
    return yield* (yield* lazily(() => import("./help.ts"))).help(command, messages, options.help === "full");
  if (options.version) return yield* (yield* lazily(() => import("./help.ts"))).version();

  const app = { language, messages, notify: warn };
  const running = Effect.provide(run(app, { command, operand, options }), progressFor(app));
  // A restore may write thousands of records. It does not wait for the disk after each, since the backup still has them.
  return yield* command === "restore"
    ? Effect.provideService(running, Store, fileStore(dataFolder(), ["damaged"]))
    : running;
});

const run = Effect.fnUntraced(function* (
  app: App,
  { command, operand, options }: Invocation,
): Effect.fn.Return<void, Failure, Services> {
  switch (command) {
    case "make":
      return yield* (yield* lazily(() => import("./make.ts"))).make(app, operand, options);
    case "check":
      return yield* (yield* lazily(() => import("./check.ts"))).check(app, operand!, options);
    case "scores":
      return yield* (yield* lazily(() => import("./scores.ts"))).scores(app, options);
    case "lists":
      return yield* (yield* lazily(() => import("./lists.ts"))).lists(app, options);
    case "backup":
    case "restore":
      return yield* (yield* lazily(() => import("./backup.ts")))[command](app, operand!);
    case "web":
      return yield* (yield* lazily(() => import("./web.ts"))).web(app, options);
    case "learn":
      if (!options.progress && !options.json) return yield* play(app, command, operand, options);
      return yield* (yield* lazily(() => import("./learn.ts"))).printProgress(app, options, operand);
    default:
      return yield* play(app, command, operand, options);
  }
});
