// How a list was read, in words and as plain data, so that a worker can send it.
import type { Entry, WordList } from "@wordnook/core/lists";
import { type OptionNamer, sentenceFor } from "@wordnook/core/locales";
import type { Texts } from "../messages.ts";
import { namerOf } from "./choices.ts";

export interface Report extends Pick<WordList, "sheets" | "columns" | "groups"> {
  readonly entryCount: number;
  readonly skippedCount: number;
  readonly hasClues: boolean;
  /** Of these three, only the first of a long run. */
  readonly entries: readonly Entry[];
  readonly skipped: readonly { readonly line: number; readonly text: string; readonly reason: string }[];
  readonly passedOver: readonly string[];
  readonly notices: readonly string[];
}

const MOST_LISTED = 100;

export function reportOf(reading: WordList, texts: Texts): Report {
  const { entries, skipped, passedOver, notices, sheets, columns, groups } = reading;
  const { list } = texts;
  // The menus offer a table's columns and sheets by name, so a number would point at nothing.
  const name: OptionNamer = (option, value) =>
    namerOf(texts)(option, columns.length + sheets.length > 0 && Number(value) ? undefined : value);
  return {
    entryCount: entries.length,
    skippedCount: skipped.length,
    hasClues: entries.some(({ clue }) => clue),
    entries: entries.slice(0, MOST_LISTED),
    skipped: skipped
      .slice(0, MOST_LISTED)
      .map((entry) => ({ ...entry, reason: sentenceFor(list.reasons, entry.reason, name) })),
    passedOver: passedOver.slice(0, MOST_LISTED).map((part) => sentenceFor(list.passedOver, part, name)),
    notices: notices.map((notice) => sentenceFor(list.notices, notice, name)),
    sheets,
    columns,
    groups,
  };
}
