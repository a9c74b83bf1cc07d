import { GAME_KINDS } from "@wordnook/core/kinds";
import { readOwnList } from "@wordnook/core/lists";
import { asFlag, word } from "@wordnook/core/messages/wording";
import { parseChoice } from "@wordnook/core/options";
import type { Entry } from "@wordnook/core/words/entry";
import * as Effect from "effect/Effect";
import type { App, Services } from "../app.ts";
import type { Options } from "../arguments/table.ts";
import { padEnd, widest } from "../columns.ts";
import type { Failure } from "../explain.ts";
import { reportNotices, saySkipped } from "../reading.ts";
import { orStandardInput } from "../system/files.ts";
import { print } from "../system/output.ts";

/** One long entry does not push every clue out of sight. */
const MAX_ENTRY_COLUMN = 30;

export const check = Effect.fnUntraced(function* (
  app: App,
  operand: string,
  options: Options,
): Effect.fn.Return<void, Failure, Services> {
  const { language, messages } = app;
  const { cli, common, list } = messages;
  const game = (yield* parseChoice("for", options.for, GAME_KINDS)) ?? "hangman";
  const { entries, skipped, passedOver, notices } = yield* readOwnList(game, {
    language,
    options,
    file: orStandardInput(operand),
  });
  const passed = passedOver.map((part) => word(list.passedOver, part, asFlag));

  if (options.json) {
    const reasoned = skipped.map(({ line, text, reason }) => ({
      line,
      text,
      reason: word(list.reasons, reason, asFlag),
    }));
    yield* print([JSON.stringify({ entries, skipped: reasoned })]);
    for (const part of passed) app.notify(cli.labelled(cli.check.passedOver, part));
  } else {
    const section = (title: string, lines: readonly string[]): string[] =>
      lines.length === 0 ? [] : ["", `${title} (${lines.length})`, ...lines.map((line) => `  ${line}`)];
    yield* print([
      cli.check.entries(entries.length, common.games[game]),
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
  return entries.map(({ text, clue }) => (clue ? `  ${padEnd(text, width)}  | ${clue}` : `  ${text}`));
}
