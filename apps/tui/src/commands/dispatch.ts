import type { Messages } from "@wordnook/core/messages/catalogue";
import { asFlag, word } from "@wordnook/core/messages/wording";
import { type Folder, lazily } from "@wordnook/core/ports";
import { Archive } from "@wordnook/core/progress/archive";
import type { Language } from "@wordnook/core/words/language";
import * as Effect from "effect/Effect";
import type { App, Services } from "../app.ts";
import type { Invocation } from "../arguments/parse.ts";
import type { Failure } from "../explain.ts";
import { warn } from "../system/output.ts";
import { dataFolder, fileStore } from "../system/store.ts";
import { play } from "./play.ts";

/** Hangman in line mode starts without another file being loaded. Every other command loads its own code. */
export const dispatch = Effect.fnUntraced(function* (
  { command, operand, options }: Invocation,
  language: Language,
  messages: Messages,
): Effect.fn.Return<void, Failure, Services> {
  if (options.help) return yield* (yield* lazily(() => import("./help.ts"))).help(command, messages.cli);
  if (options.version) return yield* (yield* lazily(() => import("./help.ts"))).version();

  // A move is not worth waiting for the disk, and neither are thousands of records that a backup still holds.
  const flushed: Folder[] = command === "restore" ? ["damaged"] : ["damaged", "results", "reviews"];
  const archive = new Archive(fileStore(dataFolder(), flushed), (trouble) =>
    app.notify(word(messages.common.troubles, trouble, asFlag)),
  );
  const app: App = { language, messages, archive, notify: warn };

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
    default:
      return yield* play(app, command, operand, options);
  }
});
