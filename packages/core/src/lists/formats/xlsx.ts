// The sheets of an .xlsx file, with each cell as a spreadsheet shows it.
import { format, isDateFormat } from "numfmt";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { cleanText } from "../../text/letters.ts";
import { BadWorkbook, ListTooLarge, StrayCell } from "../list.ts";
import { MAX_COLUMNS, type Row } from "../tables/table.ts";
import { eachElement, type XmlElement } from "./markup.ts";
import { relatedParts } from "./zip.ts";

export interface WorkbookSheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: readonly Row[];
  readonly hiddenRows: readonly Row[];
  readonly hiddenColumns: ReadonlySet<number>;
}

/** What the sheets of a workbook share, and how much of the limits they have used up. */
interface Workbook {
  readonly file: string | undefined;
  readonly strings: string[];
  /** The number format of each cell style. */
  readonly formats: string[];
  /** The days to add to a date, in a workbook that counts them from 1904. */
  dateOffset: number;
  cells: number;
  characters: number;
}

/** In all sheets, each from A1 to its last cell in use. */
const MAX_CELLS = 8_000_000;

/** The formats that a file names only by number. A short date follows the reader's region, so it is given the ISO way. */
// prettier-ignore
const BUILT_IN_FORMATS: Readonly<Record<string, string>> = {
  1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
  14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm",
  21: "h:mm:ss", 22: "yyyy-mm-dd h:mm", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;(#,##0.00)", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
};

/** Throws at a damaged workbook, and at one past the limits. `main` is the path of the part that lists the sheets. */
export function sheetsOf(parts: ReadonlyMap<string, string>, main: string, file: string | undefined): WorkbookSheet[] {
  const book: Workbook = { file, strings: [], formats: [], dateOffset: 0, cells: 0, characters: 0 };
  const each = (path = "", visit: (element: XmlElement) => void): void =>
    eachElement(parts.get(path) ?? "", file, visit);
  const paths = relatedParts(parts, main, file);

  let text = "";
  each(paths.get("sharedStrings") ?? "xl/sharedstrings.xml", (element) => {
    text += textOfRun(element);
    if (element.name !== "si") return;
    book.strings.push(cleanText(text));
    text = "";
  });

  const codes = new Map(Object.entries(BUILT_IN_FORMATS));
  each(paths.get("styles"), ({ name, parent, attributes: { numFmtId = "", formatCode = "" } }) => {
    if (parent?.name === "numFmts" && formatCode.length < 256) codes.set(numFmtId, formatCode);
    if (parent?.name === "cellXfs" && name === "xf") book.formats.push(codes.get(numFmtId) ?? "General");
  });

  const sheets: WorkbookSheet[] = [];
  const unread = new Map(parts);
  each(main, ({ name, attributes }) => {
    if (name === "workbookPr" && isOn(attributes.date1904)) book.dateOffset = 1462;
    if (name !== "sheet") return;
    const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    // Old macros leave sheets behind that have no part.
    if (!id) return;
    const path = paths.get(id) ?? "";
    const xml = unread.get(path);
    // No part is read twice, or a small file could name one large sheet any number of times.
    if (xml === undefined || !unread.delete(path)) throw new BadWorkbook({ file });
    const isHidden = /hidden/i.test(attributes.state ?? "");
    sheets.push({ name: cleanText(attributes.name ?? ""), isHidden, ...cellsOfSheet(xml, book) });
  });
  return sheets;
}

function cellsOfSheet(xml: string, book: Workbook): Pick<WorkbookSheet, "rows" | "hiddenRows" | "hiddenColumns"> {
  const { file } = book;
  const sheet = { rows: [] as Row[], hiddenRows: [] as Row[], hiddenColumns: new Set<number>() };
  let cells: string[] = [];
  let value = "";
  // A row or a cell without an address follows the one before it.
  let line = 0;
  let column = 0;
  let width = 0;
  let area = 0;
  let lastHidden = 0;

  function addCell({ attributes: { r: address, t: type, s: style }, parent }: XmlElement): void {
    column = address === undefined ? column + 1 : columnOf(address);
    const text = value && shown(value, type, book.formats[Number(style ?? 0)], book);
    value = "";
    if (!text) return;
    const row = Number(parent?.attributes.r ?? line + 1);
    if (!Number.isInteger(row) || !(column <= MAX_COLUMNS)) throw new BadWorkbook({ file });
    width = Math.max(width, column);
    area = Math.max(area, Math.max(row, sheet.rows.length + sheet.hiddenRows.length) * width);
    if (book.cells + area > MAX_CELLS) throw new StrayCell({ file, cell: cleanText(address ?? String(row)) });
    // Any number of cells can point at one long shared text.
    book.characters += text.length;
    if (book.characters > MAX_FILE_BYTES) throw new ListTooLarge({ file });
    while (cells.length < column) cells.push("");
    cells[column - 1] = text;
  }

  eachElement(xml, file, (element) => {
    const { name, attributes } = element;
    value += name === "v" ? element.text : textOfRun(element);
    if (name === "c") addCell(element);
    else if (name === "row") {
      line = Number(attributes.r ?? line + 1);
      if (cells.length > 0) (isOn(attributes.hidden) ? sheet.hiddenRows : sheet.rows).push({ line, cells });
      cells = [];
      column = 0;
    } else if (name === "col" && isOn(attributes.hidden)) {
      const last = Math.min(Number(attributes.max), MAX_COLUMNS);
      for (let at = Math.max(Number(attributes.min), lastHidden + 1); at <= last; at++) sheet.hiddenColumns.add(at - 1);
      lastHidden = Math.max(lastHidden, last || 0);
    }
  });
  book.cells += area;
  return sheet;
}

function shown(value: string, type = "n", code = "General", { strings, dateOffset }: Workbook): string {
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return isOn(value) ? "TRUE" : "FALSE";
  if (type === "e") return "";
  if (type !== "n" || !Number.isFinite(Number(value))) return cleanText(value);
  // A duration such as `[h]:mm` counts from no date.
  const isDate = dateOffset > 0 && isDateFormat(code) && !/\[(h+|m+|s+)\]/i.test(code);
  const number = Number(value) + (isDate ? dateOffset : 0);
  return cleanText(format(code, number, { throws: false, invalid: value }));
}

/** The text of a `<t>`, unless it only tells how Japanese is read. Excel writes a control character as `_x000D_`. */
function textOfRun({ name, parent, text }: XmlElement): string {
  if (name !== "t" || parent?.name === "rPh") return "";
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Counted from 1. Not a number if the address is none. */
function columnOf(address: string): number {
  const letters = /^([A-Z]+)\d+$/.exec(address)?.[1];
  return letters?.split("").reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) ?? Number.NaN;
}

function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true";
}
