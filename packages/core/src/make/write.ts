// A batch's puzzles in its format.
import * as Effect from "effect/Effect";
import type { MakeHost, Sink } from "../engine/documents.ts";
import { type GAME_MESSAGES, GAMES } from "../games/index.ts";
import type { MessagesOf } from "../locales/wording.ts";
import { lazily } from "../services/files.ts";
import { type Batch, type BatchFailure, drawPages, makePuzzles } from "./batch.ts";
import { asHtml } from "./html.ts";
import type { MakeMessages } from "./messages/en.ts";
import { codeOf } from "./read.ts";

export interface Output<Failure> extends MakeHost {
  /** In the batch's language. */
  readonly messages: MessagesOf<typeof GAME_MESSAGES> & { readonly make: MakeMessages };
  readonly emit: Sink<string | Uint8Array, Failure>;
}

export function writeBatch<Failure>(
  batch: Batch,
  output: Output<Failure>,
): Effect.Effect<void, BatchFailure | Failure> {
  const { format } = batch;
  if (format === "html" || format === "scorm") return Effect.flatMap(asGameFile(batch, output), output.emit);
  // Only a game with a printer offers the other formats.
  if (format !== "code") return batch.printer!.write(format, output, output.emit);
  return batch.make(batch.count, output, (shared) =>
    Effect.flatMap(codeOf(shared), (code) => output.emit(`${code}\n`)),
  );
}

/** One file that holds the game and its puzzles. */
const asGameFile = Effect.fnUntraced(function* (
  batch: Batch,
  output: Output<unknown>,
): Effect.fn.Return<string | Uint8Array, BatchFailure> {
  const { game, language, title = output.messages[game].heading } = batch;
  const { tag } = GAMES[game];
  const made = yield* makePuzzles(batch, output);
  const pages = yield* drawPages(batch, made, output, "gameFile");
  const codes = yield* Effect.forEach(made, codeOf);
  const script = new TextDecoder().decode(yield* output.asset(`offline/${tag}.js`));
  // A learning platform scores the pupil, who must not find the key in the package.
  const isScorm = batch.format === "scorm";
  const sheets = isScorm ? pages.filter(({ kind }) => kind !== "key") : pages;
  const html = asHtml({ tag, codes, language, title, sheets, isScorm }, script, output.messages.make);
  if (!isScorm) return html;
  const { asScorm } = yield* lazily(() => import("./scorm.ts"));
  return asScorm(html, title);
});
