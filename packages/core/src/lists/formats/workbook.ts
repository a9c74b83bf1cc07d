// An Excel workbook: which of its sheets are read.
import * as Effect from "effect/Effect";
import type { Findings, Parser } from "../findings.ts";
import { NotInList } from "../list.ts";
import { indexOfChoice, namesNotes } from "../tables/names.ts";
import { readTable } from "../tables/read-table.ts";
import { quoted } from "../tables/table.ts";
import { sheetsOf } from "./xlsx.ts";
import { type OfficeFile, unpacking } from "./zip.ts";

export const read: Parser<OfficeFile> = Effect.fnUntraced(function* ({ parts, main }, options, findings) {
  const { name: file, sheet: asked } = options;
  const sheets = yield* unpacking(file, () => sheetsOf(parts, main, file));
  const choices = sheets.map(({ name }) => name);
  findings.sheets = choices;
  findings.usedOptions.add("sheet");

  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const shown = filled.filter(({ isHidden }) => !isHidden);
  const lists = shown.filter(({ name }) => !namesNotes(name));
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

  const ofSheets: Findings = { ...findings, notices: [] };
  const candidates = yield* Effect.forEach(chosen, ({ name, rows, hiddenColumns: hidden }) =>
    readTable({ origin: "sheet", rows, hidden, group: asked === "all" ? name : undefined }, options, ofSheets),
  );
  findings.columns = ofSheets.columns;
  // An option acts on every sheet, so each is advised once, and `header` only if most sheets are in doubt.
  const inDoubt = ofSheets.notices.filter(({ _tag }) => _tag === "MaybeHeader").length;
  const firsts = new Map(ofSheets.notices.toReversed().map((notice) => [notice._tag, notice]));
  if (inDoubt < chosen.length / 2) firsts.delete("MaybeHeader");
  findings.notices.push(...[...firsts.values()].toReversed());
  return candidates.flat();
});
