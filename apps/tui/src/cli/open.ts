import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import { codeIn, openCode, openSeries, prepareCode, prepareShared } from "@wordnook/core/engine";
import { ALL_GAMES, gameOf } from "@wordnook/core/games";
import { decodeText } from "@wordnook/core/lists";
import { openPuzzleFile } from "@wordnook/core/make";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import { type Play, seriesPlay } from "../games/index.ts";
import { readFile } from "../platform/files.ts";
import type { Services } from "../platform/layer.ts";

/** Far above a list's limit, since `make` writes 10,000 puzzles to one file. */
const MAX_PUZZLE_FILE_BYTES = 200_000_000;

/** The first round of what a code, a link or a file holds. "Play again" leads through the rest. */
export const sharedPlay = Effect.fnUntraced(function* (
  app: App,
  operand: string,
): Effect.fn.Return<Play, Failure, Services> {
  const { messages } = app;
  const text = yield* textOf(operand);
  const all = text === operand ? [yield* openCode(ALL_GAMES, text)] : yield* openPuzzleFile(text);
  const kind = all[0]!.game;
  const own = all.filter(({ game }) => game === kind);
  if (own.length < all.length) app.notify(messages.cli.open.mixed(messages[kind].title));
  else if (all.length > 1) app.notify(messages.cli.open.several(all.length));

  // A round that knows its code can go on to another after `resume`.
  const isOneCode = all.length === 1 && !text.trimStart().startsWith("{");
  const source = isOneCode ? yield* prepareCode(gameOf(kind), text, {}) : yield* prepareShared(gameOf(kind), own);
  // A person goes on where they stopped, as in a browser. A script's moves are written for the start of the puzzle.
  return seriesPlay(app, yield* openSeries(source, { resume: isatty(0) }));
});

/** What the file holds, or the operand itself if it names none. */
function textOf(operand: string): Effect.Effect<string, Failure> {
  // A pasted message has full stops and slashes too, so a text that holds even part of a code is not taken for a file.
  const isMeantAsFile = /[./\\]/.test(operand) && !/:\/\/|wn\d-\w+-\w{4}-/.test(operand) && !codeIn(operand);
  if (!isMeantAsFile && !existsSync(operand)) return Effect.succeed(operand);
  return Effect.map(readFile(operand, MAX_PUZZLE_FILE_BYTES), (bytes) => decodeText(bytes));
}
