// An Excel workbook: which of its sheets are read.
import * as Effect from "effect/Effect";
import { inAnyLanguage } from "../../locales/language.ts";
import { indexOfChoice } from "../headers.ts";
import { BadWorkbook, type ListError, ListTooLarge, NotInList, type ReadOptions, StrayCell } from "../list.ts";
import { type Findings, quoted, type Table } from "../table.ts";
import { sheetsOf } from "./xlsx.ts";
import { unpack } from "./zip.ts";

const NOTES = new RegExp(`^(${inAnyLanguage(({ noteSheets }) => noteSheets).join("|")})s?$`, "i");

/** Nothing if the zip holds no workbook. */
export const parseWorkbook = Effect.fnUntraced(function* (
  bytes: Uint8Array,
  { name: file, sheet: asked }: ReadOptions,
  findings: Findings,
): Effect.fn.Return<Table[] | undefined, ListError> {
  const sheets = yield* Effect.try({
    try: () => sheetsOf(unpack(bytes, file), file),
    catch: (cause) => (cause instanceof ListTooLarge || cause instanceof StrayCell ? cause : new BadWorkbook({ file })),
  });
  if (!sheets) return undefined;
  const choices = sheets.map(({ name }) => name);
  findings.sheets = choices;
  findings.heeded.add("sheet");

  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const shown = filled.filter(({ isHidden }) => !isHidden);
  const lists = shown.filter(({ name }) => !NOTES.test(name.replace(" ", "")));
  const likely = [lists, shown, filled].find(({ length }) => length > 0) ?? [];
  const named = asked === undefined || asked === "all" ? undefined : sheets[indexOfChoice(asked, choices)];
  if (asked && asked !== "all" && !named) return yield* new NotInList({ file, option: "sheet", value: asked, choices });
  const chosen = named ? [named] : asked ? likely : likely.slice(0, 1);

  for (const sheet of filled)
    if (!chosen.includes(sheet)) findings.passedOver.push({ _tag: "Sheet", name: sheet.name });
  const [first, second] = likely;
  if (first && second && !asked) {
    findings.notices.push({ _tag: "OneSheetRead", name: first.name, other: sheets.indexOf(second) + 1 });
  }
  for (const row of chosen.flatMap(({ hiddenRows }) => hiddenRows)) {
    findings.passedOver.push({ _tag: "HiddenRow", line: row.line, text: quoted(row) });
  }
  return chosen.map(({ name, rows, hiddenColumns }) => ({
    layout: "sheet",
    rows,
    hidden: hiddenColumns,
    group: asked === "all" ? name : undefined,
  }));
});
