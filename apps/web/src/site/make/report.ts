import type { WordList } from "@wordnook/core/lists";
import { type OptionNamer, sentenceFor } from "@wordnook/core/locales";
import { namerOf } from "../form/choices.ts";
import type { Texts } from "../messages.ts";
import type { Report } from "./order.ts";

const MOST_LISTED = 100;

export function reportOf(reading: WordList, texts: Texts): Report {
  const { entries, skipped, passedOver, notices, sheets, columns } = reading;
  const { list } = texts;
  // The menus offer a table's columns and sheets by name, so a number would point at nothing.
  const name: OptionNamer = (option, value) =>
    namerOf(texts)(option, columns.length + sheets.length > 0 && Number(value) ? undefined : value);
  return {
    entryCount: entries.length,
    skippedCount: skipped.length,
    skipped: skipped
      .slice(0, MOST_LISTED)
      .map((entry) => ({ ...entry, reason: sentenceFor(list.reasons, entry.reason, name) })),
    passedOver: passedOver.slice(0, MOST_LISTED).map((part) => sentenceFor(list.passedOver, part, name)),
    notices: notices.map((notice) => sentenceFor(list.notices, notice, name)),
    sheets,
    columns,
  };
}
