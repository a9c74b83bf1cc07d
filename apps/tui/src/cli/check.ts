import { GAME_OPTION, GAMES } from "@wordnook/core/games";
import { type Entry, readOwnList } from "@wordnook/core/lists";
import { asFlag, sentenceFor } from "@wordnook/core/locales";
import { readOptions, type TypedOptions } from "@wordnook/core/options";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import { orStandardInput } from "../platform/files.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { padEnd, widest } from "../terminal/columns.ts";
import { reportNotices, saySkipped } from "./reading.ts";

/** One long entry does not push every clue out of sight. */
const MAX_ENTRY_COLUMN = 30;

export const check = Effect.fnUntraced(function* (
  app: App,
  operand: string,
  options: TypedOptions,
): Effect.fn.Return<void, Failure, Services> {
  const { language, messages } = app;
  const { cli, list } = messages;
  const { for: game = "hangman" } = yield* readOptions({ for: GAME_OPTION }, options);
  const { entries, skipped, passedOver, notices } = yield* readOwnList(GAMES[game].list, {
    language,
    options,
    file: orStandardInput(operand),
  });
  const passed = passedOver.map((part) => sentenceFor(list.passedOver, part, asFlag));

  if (options.json) {
    const reasoned = skipped.map(({ line, text, reason }) => ({
      line,
      text,
      reason: sentenceFor(list.reasons, reason, asFlag),
    }));
    yield* print([JSON.stringify({ entries, skipped: reasoned })]);
    for (const part of passed) app.notify(cli.labelled(cli.check.passedOver, part));
  } else {
    const section = (title: string, lines: readonly string[]): string[] =>
      lines.length === 0 ? [] : ["", `${title} (${lines.length})`, ...lines.map((line) => `  ${line}`)];
    yield* print([
      cli.check.entries(entries.length, messages[game].title),
      ...entryLines(entries),
      ...section(
        cli.check.skipped,
        skipped.map((entry) => saySkipped(entry, messages)),
      ),
      ...section(cli.check.passedOver, passed),
    ]);
  }
  reportNotices(app, notices);
});

function entryLines(entries: readonly Entry[]): string[] {
  const width = Math.min(MAX_ENTRY_COLUMN, widest(entries.flatMap(({ text, clue }) => (clue ? text : []))));
  return entries.flatMap(({ text, clue, group }, index) => {
    const line = clue ? `  ${padEnd(text, width)}  | ${clue}` : `  ${text}`;
    if (group === entries[index - 1]?.group) return line;
    return group ? ["", `[${group}]`, line] : ["", line];
  });
}
