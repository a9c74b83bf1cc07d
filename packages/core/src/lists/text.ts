// Typed or pasted text: a plain list, which is read at once, or a table, whose rules load when they are needed.
import * as Effect from "effect/Effect";
import { lazily } from "../services/files.ts";
import { most, type Parser } from "./findings.ts";
import type { ReadOptions } from "./list.ts";
import { namesEntries } from "./tables/entry-names.ts";
import { itemsOf, unquoted } from "./typed/items.ts";
import { LINE_END, linesOf } from "./typed/lines.ts";
import { readPlainList } from "./typed/plain-list.ts";
import { separatorOf } from "./typed/separators.ts";

/** A spreadsheet quotes a cell that it copies if the cell has a line break. */
const QUOTED_CELL = /(^|\t)"[^"]*(?:""[^"]*){0,99}"(?=\t|$)/gm;

export const readText: Parser = Effect.fnUntraced(function* (text, options, findings) {
  const { column, clueColumn = "none", wholeLines } = options;
  const isColumnAsked = column !== undefined || clueColumn !== "none";
  const mayHaveColumns = isColumnAsked || !wholeLines;
  // CSV finds its own headings, so those of the lines count only once the text is known not to be CSV.
  const ofLines = { ...findings, passedOver: [], notices: [] };
  const lines = linesOf(text, options, ofLines);
  const unlabelled = lines.filter(({ isLabelled }) => !isLabelled);
  const texts = unlabelled.map((line) => line.text);
  const separator = mayHaveColumns ? separatorOf(unlabelled, isColumnAsked, options) : undefined;

  const needsColumns = isColumnAsked && !separator && texts.length > 0;
  if (needsColumns || (mayHaveColumns && isCsv(text, texts, options))) {
    return yield* (yield* lazily(() => import("./formats/csv.ts"))).read(text, options, findings);
  }
  findings.passedOver.push(...ofLines.passedOver);
  findings.notices.push(...ofLines.notices);
  if (!separator) return readPlainList(lines, options, findings);
  return yield* Effect.matchEffect(
    lazily(() => import("./formats/separated.ts")),
    {
      onSuccess: ({ readSeparated }) => readSeparated(lines, separator, options, findings),
      // A script that was copied without its parts still plays lines of `otter | swims`.
      onFailure: (error) =>
        separator === "bar" && !isColumnAsked && arePairs(texts)
          ? Effect.succeed(readPlainList(lines, options, findings))
          : Effect.fail(error),
    },
  );
});

function arePairs(texts: readonly string[]): boolean {
  return texts.every((text) => text.split("|").length <= 2) && !texts[0]!.split("|").some(namesEntries);
}

/** Pasted cells with quotes, Excel's `sep=` line, a header, or semicolons after a first column that repeats. */
function isCsv(text: string, texts: readonly string[], { separator }: ReadOptions): boolean {
  const [first = "", second = ""] = texts;
  if (separator) return false;
  const flat = text.includes("\t") ? text.replace(QUOTED_CELL, "$1x") : text;
  if (flat !== text) return most(flat.split(LINE_END).filter(Boolean), (line) => line.includes("\t"));
  if (/[\t|]/.test(first) || !/[,;]/.test(first)) return false;

  const names = itemsOf(first).map(unquoted);
  // `cat, answer, dog` just starts a list of words.
  const isRow =
    !first.includes(", ") || (namesEntries(names[0] ?? "") && (names.length === 2 || /^\p{Lu}/u.test(first)));
  if (/^"?sep=/i.test(first) || (isRow && names.slice(0, 20).some(namesEntries) && itemsOf(second)[1])) return true;
  const width = first.split(";").length;
  if (width < 2 || texts.some((line) => line.split(";").length !== width)) return false;
  const firsts = new Set(texts.map((line) => line.split(";")[0]));
  return firsts.size > 1 && firsts.size <= texts.length / 2;
}
