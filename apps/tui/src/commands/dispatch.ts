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
import { learn, menu, playGame, resume } from "./play.ts";

/** Hangman in line mode starts without another file being loaded. Every other command loads its own code. */
export const dispatch = Effect.fnUntraced(function* (
  { command, operand, options }: Invocation,
  language: Language,
  messages: Messages,
): Effect.fn.Return<void, Failure, Services> {
  // A move is not worth waiting for the disk, and neither are thousands of records that a backup still holds.
  const flushed: Folder[] = command === "restore" ? ["damaged"] : ["damaged", "results", "reviews"];
  const archive = new Archive(fileStore(dataFolder(), flushed), (trouble) =>
    app.notify(word(messages.common.troubles, trouble, asFlag)),
  );
  const app: App = { language, messages, archive, notify: warn };

  switch (command) {
    case undefined:
      return yield* menu(app, options);
    case "hangman":
    case "salad":
      return yield* playGame(app, command, operand, options);
    case "learn":
      return yield* learn(app, options);
    case "resume":
      return yield* resume(app, options);
  }
});
