import type { Notice, Skipped, WordList } from "@wordnook/core/lists";
import { asFlag, sentenceFor } from "@wordnook/core/locales";
import type { App } from "../app.ts";
import type { Messages } from "../messages/index.ts";

/** Beyond this many, the rest are counted and `check` is named: they would push everything else off the screen. */
const MAX_REPORTED = 50;

export function saySkipped({ line, text, reason, group }: Skipped, { cli, list }: Messages): string {
  const said = cli.skippedLine(line, text, sentenceFor(list.reasons, reason, asFlag));
  return group ? `${said} [${group}]` : said;
}

/** Tells what was skipped or merged, and how a list was read that could be meant another way. */
export function reportReading(app: App, { skipped, notices }: WordList): void {
  const { messages } = app;
  for (const entry of skipped.slice(0, MAX_REPORTED)) app.notify(messages.cli.skipped(saySkipped(entry, messages)));
  if (skipped.length > MAX_REPORTED) app.notify(messages.cli.moreSkipped(skipped.length - MAX_REPORTED));
  reportNotices(app, notices);
}

export function reportNotices(app: App, notices: readonly Notice[]): void {
  for (const notice of notices) app.notify(sentenceFor(app.messages.list.notices, notice, asFlag));
}
