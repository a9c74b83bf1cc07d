import type { Language } from "@wordnook/core/locales";
import { lazily, Store } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { openApp } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import { warn } from "../platform/output.ts";
import { dataFolder, fileStore } from "../platform/store.ts";
import type { Invocation } from "./arguments.ts";
import { play } from "./play.ts";

/** Each command but those that play loads its own code. */
export const dispatch = Effect.fnUntraced(function* (
  { command, operand, options }: Invocation,
  language: Language,
  messages: Messages,
): Effect.fn.Return<void, Failure, Services> {
  if (options.help) return yield* (yield* lazily(() => import("./help.ts"))).help(command, messages);
  if (options.version) return yield* (yield* lazily(() => import("./help.ts"))).version();

  const opening = openApp(language, messages, warn);
  // Thousands of records that a backup still holds are not worth waiting for the disk.
  const app = yield* command === "restore"
    ? Effect.provideService(opening, Store, fileStore(dataFolder(), ["damaged"]))
    : opening;

  switch (command) {
    case "make":
      return yield* (yield* lazily(() => import("./make.ts"))).make(app, operand, options);
    case "check":
      return yield* (yield* lazily(() => import("./check.ts"))).check(app, operand!, options);
    case "scores":
      return yield* (yield* lazily(() => import("./scores.ts"))).scores(app, options);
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
