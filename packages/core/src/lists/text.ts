// Typed or pasted text: a plain list, which is read at once, or a table, whose rules load when they are needed.
import * as Effect from "effect/Effect";
import { lazily } from "../services/files.ts";
import { asksForColumn, most, type Parser } from "./findings.ts";
import { namesEntries } from "./tables/entry-names.ts";
import { itemsOf, unquoted } from "./typed/items.ts";
import { LINE_END, linesOf } from "./typed/lines.ts";
import { readPlainList } from "./typed/plain-list.ts";
import { separatorOf } from "./typed/separators.ts";

/** A spreadsheet quotes a cell that it copies if the cell has a line break. */
const QUOTED_CELL = /(^|\t)"[^"]*(?:""[^"]*){0,99}"(?=\t|$)/gm;

export const readText: Parser = Effect.fnUntraced(function* (text, options, findings) {
  const isColumnAsked = asksForColumn(options);
  const mayHaveColumns = isColumnAsked || !options.wholeLines;
  // CSV finds its own headings, so those of the lines count only once the text is known not to be CSV.
  const ofLines = { ...findings, passedOver: [], notices: [] };
  const lines = linesOf(text, options, ofLines);
  const unlabelled = lines.filter(({ isLabelled }) => !isLabelled);
  const texts = unlabelled.map((line) => line.text);
  const separator = mayHaveColumns ? separatorOf(unlabelled, isColumnAsked, options) : undefined;

  const mayBeCsv = mayHaveColumns && !options.separator;
  const isCsv = (isColumnAsked && !separator && texts.length > 0) || (mayBeCsv && hasShapeOfCsv(text, texts));
  const names = itemsOf(texts[0]?.slice(0, 500) ?? "").map(unquoted);
  if (
    isCsv ||
    (mayBeCsv && !/[\t|]/.test(texts[0] ?? "") && names.length > 1 && texts.length > 1 && names.some(namesEntries))
  ) {
    const csv = yield* lazily(() => import("./formats/csv.ts"));
    if (isCsv || csv.isHeader(names)) return yield* csv.read(text, options, findings);
  }
  for (const passed of ofLines.passedOver) findings.passedOver.push(passed);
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

/** Pasted cells with quotes, Excel's `sep=` line, or semicolons after a first column that repeats. */
function hasShapeOfCsv(text: string, texts: readonly string[]): boolean {
  const [first = ""] = texts;
  if (/^"?sep=/i.test(first)) return true;
  const flat = text.includes("\t") ? text.replace(QUOTED_CELL, "$1x") : text;
  if (flat !== text) return most(flat.split(LINE_END).filter(Boolean), (line) => line.includes("\t"));
  const width = first.split(";").length;
  if (width < 2 || texts.some((line) => line.split(";").length !== width || /[\t|]/.test(line))) return false;
  const firsts = new Set(texts.map((line) => line.split(";")[0]));
  return firsts.size > 1 && firsts.size <= texts.length / (width > 2 ? 2 : 3);
}
