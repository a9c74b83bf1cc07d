// An Excel workbook: one of its sheets, as a table.
import * as Effect from "effect/Effect";
import readXlsx from "read-excel-file/universal";
import { MAX_FILE_BYTES } from "../services/files.ts";
import { cleanText } from "../text/letters.ts";
import { indexOfChoice } from "./column-names.ts";
import type { Draft } from "./draft.ts";
import { BadWorkbook, type ListError, ListTooLarge, NotInList, type ReadOptions, StrayCell } from "./list.ts";
import type { Row } from "./table-head.ts";
import { readTable } from "./table.ts";
import { makeSafe } from "./workbook-parts.ts";

interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
}

/** A sheet that explains the others. */
const ABOUT = /^(notes?|notizen|notas|info|about|read ?me|cover|instructions?|anleitung|consignes?|instrucciones)$/i;

export const readWorkbook: (bytes: Uint8Array, options: ReadOptions, draft: Draft) => Effect.Effect<void, ListError> =
  Effect.fnUntraced(function* (bytes, options, draft) {
    const { name: file, sheet: asked } = options;
    const sheets = yield* Effect.tryPromise({
      try: () => sheetsOf(bytes, file),
      catch: (cause) =>
        cause instanceof ListTooLarge || cause instanceof StrayCell ? cause : new BadWorkbook({ file }),
    });
    const { list } = draft;
    list.sheets = sheets.map(({ name }) => name);

    const filled = sheets.filter(({ rows }) => rows.length > 0);
    const shown = filled.filter(({ hidden }) => !hidden);
    if (asked === "all") {
      for (const { name, rows } of shown)
        yield* readTable(rows, options, { ...draft, add: (line, text, clue) => draft.add(line, text, clue, name) });
      return;
    }
    const first = shown.find(({ name }) => !ABOUT.test(name)) ?? shown[0] ?? filled[0];
    const second = shown.find((other) => other !== first);
    const sheet = asked ? sheets[indexOfChoice(asked, list.sheets)] : first;
    if (asked && !sheet) return yield* new NotInList({ file, option: "sheet", value: asked, choices: list.sheets });
    if (!sheet) return;
    for (const other of filled) if (other !== sheet) list.passedOver.push({ _tag: "Sheet", name: other.name });
    if (second && !asked)
      list.notices.push({ _tag: "OneSheetRead", name: sheet.name, other: sheets.indexOf(second) + 1 });
    yield* readTable(sheet.rows, options, draft);
  });

async function sheetsOf(bytes: Uint8Array, file: string | undefined): Promise<Sheet[]> {
  const { zip, hidden } = makeSafe(bytes, file);
  let characters = 0;
  return (await readXlsx(zip, { trim: false })).map(({ sheet, data }, index) => {
    const rows: Row[] = [];
    // A sheet that holds only a chart has no data.
    (data as typeof data | undefined)?.forEach((values, at) => {
      const cells = values.slice(0, values.findLastIndex((value) => value !== null) + 1).map(textOf);
      // Any number of cells can point at one long shared text.
      for (const cell of cells) characters += cell.length;
      if (characters > MAX_FILE_BYTES) throw new ListTooLarge({ file });
      if (cells.some((cell) => cell.trim())) rows.push({ line: at + 1, cells });
    });
    return { name: cleanText(sheet), hidden: hidden[index] ?? false, rows };
  });
}

/** A cell as the spreadsheet shows it. */
function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
