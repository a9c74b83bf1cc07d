import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { read, refusal, summary } from "./testing/reading.ts";

const SHEET = "xl/worksheets/sheet1.xml";

async function workbook(sheets: Record<string, (string | number | boolean | null)[][]>) {
  const file = writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data })));
  return new Uint8Array(await file.toBuffer());
}

function edited(bytes: Uint8Array, path: string, edit: (xml: string) => string) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]!))) }, { level: 1 });
}

const plain = await workbook({ Words: [["otter"], ["heron"]] });
const withRows = (rows: string) => edited(plain, SHEET, (xml) => xml.replace("</sheetData>", `${rows}</sheetData>`));

test("a sheet is read as a table, whatever the file's name", async () => {
  const bytes = await workbook({
    Animals: [
      ["Our river animals"],
      [],
      [null, "No", "Word", "Clue"],
      [null, 1, "cœur", "a & b"],
      [null, 2, true, 1066],
      [null, 3, "Cœur"],
    ],
  });
  expect(await summary(bytes, { name: "list.csv" })).toBe("cœur=a & b / TRUE=1066");
  expect(await read(bytes)).toMatchObject({
    sheets: ["Animals"],
    columns: ["No", "Word", "Clue"],
    skipped: [{ line: 6 }],
  });
});

test("a sheet's own name is no entry, and one sheet's doubt does not advise a header for all", async () => {
  const bytes = await workbook({
    Birds: [["Birds"], ["robin"], ["wren"]],
    Herbs: [["Basil"], ["sage"], ["dill"], ["mint"]],
    Trees: [["oak"], ["ash"]],
  });
  expect(await summary(bytes, { sheet: "all" })).toMatch(/^\[Birds\] robin [^!]*$/);
});

test("of several sheets the first with words is read, unless another is chosen", async () => {
  const bytes = await workbook({ Empty: [], Notes: [["Ask Kim"]], Río: [["otter"], ["newt"]], Sea: [["seal"]] });
  expect(await summary(bytes)).toBe("otter / newt / !OneSheetRead");
  expect(await summary(bytes, { sheet: "4" })).toBe("seal");
  expect(await read(bytes, { sheet: "rio" })).toMatchObject({
    notices: [],
    passedOver: [{ name: "Notes" }, { name: "Sea" }],
  });
  expect(await refusal(bytes, { sheet: "Lake" })).toMatchObject({
    _tag: "NotInList",
    choices: ["Empty", "Notes", "Río", "Sea"],
  });
});

test("all sheets are groups, but for the notes", async () => {
  const bytes = await workbook({ Notes: [["Ask Kim"]], River: [["Word"], ["otter"]], Sea: [["seal"]] });
  expect(await summary(bytes, { sheet: "all" })).toBe("[River] otter / [Sea] seal");
});

test("hidden rows and columns are passed over, and the columns keep their numbers", async () => {
  const shown = await workbook({
    A: [
      ["x", "otter", "swims"],
      ["y", "dodo", "gone"],
      ["z", "newt", "small"],
    ],
  });
  const bytes = edited(shown, SHEET, (xml) =>
    xml
      .replace("<sheetData>", '<cols><col min="1" max="1" hidden="1"/></cols>$&')
      .replace('<row r="2"', '$& hidden="1"'),
  );
  expect(await summary(bytes)).toBe("otter=swims / newt=small");
  expect((await read(bytes)).passedOver).toMatchObject([{ _tag: "HiddenRow", line: 2 }, { name: "1" }]);
  expect(await summary(bytes, { column: "1", clueColumn: "3" })).toBe("x=swims / z=small");
});

test("a cell's own text is read in all its runs, without its reading aid", async () => {
  const cell = '<c t="inlineStr"><is><r><t>ne</t></r><r><t>wt_x000D_</t></r><rPh><t>no</t></rPh></is></c>';
  expect(await summary(withRows(`<row>${cell}</row>`))).toBe("otter / heron / newt");
});

test("a hidden sheet is read only when chosen", async () => {
  const shown = await workbook({ Old: [["dodo"]], New: [["otter"]] });
  const bytes = edited(shown, "xl/workbook.xml", (xml) => xml.replace('name="Old"', 'name="Old" state="hidden"'));
  expect(await summary(bytes)).toBe("otter");
  expect(await summary(bytes, { sheet: "Old" })).toBe("dodo");
});

test("the names of parts ignore case", async () => {
  const { "xl/sharedStrings.xml": strings, ...parts } = unzipSync(plain);
  expect(await summary(zipSync({ ...parts, "xl/SharedStrings.xml": strings }))).toBe("otter / heron");
});

test("a sheet that a macro left without a part is passed over", async () => {
  const sheet = '<sheet name="Macro" sheetId="9" state="veryHidden" r:id=""/>';
  const bytes = edited(plain, "xl/workbook.xml", (xml) => xml.replace("<sheets>", `$&${sheet}`));
  expect(await summary(bytes)).toBe("otter / heron");
});

test("relationships are followed", async () => {
  const moved = edited(
    edited(plain, "_rels/.rels", (xml) => xml.replace("workbook.xml", "workbook2.xml")),
    "xl/_rels/workbook.xml.rels",
    (xml) => xml.replace("worksheets/", "../xl/worksheets/"),
  );
  const parts = Object.entries(unzipSync(moved)).map(([path, xml]) => [path.replace("workbook.", "workbook2."), xml]);
  expect(await summary(zipSync(Object.fromEntries(parts)))).toBe("otter / heron");
});

test("the calendar of 1904 moves dates, but not durations", async () => {
  const cell = (value: number, format: string) => ({ value, type: Number, format });
  const shown = await workbook({
    A: [
      ["half", cell(0.5, "[h]:mm:ss")],
      ["start", cell(1, "yyyy-mm-dd")],
    ],
  });
  const bytes = edited(shown, "xl/workbook.xml", (xml) => xml.replace("<sheets>", '<workbookPr date1904="1"/>$&'));
  expect(await summary(bytes)).toBe("half=12:00:00 / start=1904-01-02");
});

test("formatting up to the sheet's edge does no harm", async () => {
  const bytes = withRows('<row r="1048576"><c r="XFD1048576" s="0"/></row>');
  const huge = edited(bytes, SHEET, (xml) => xml.replace("<sheetData>", '<dimension ref="A1:XFD1048576"/><sheetData>'));
  expect(await summary(huge)).toBe("otter / heron");
});

test.each([
  ['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', { _tag: "StrayCell", cell: "XFD1048576" }],
  ["<row r='999999999'><c r='A999999999'><v>1</v></c></row>", { _tag: "StrayCell", cell: "A999999999" }],
  ['<row r="1e9"><c r="A3"><v>1</v></c></row>', { _tag: "StrayCell" }],
  ['<row r="3"><c r="ZZZZZZZ3"><v>1</v></c></row>', { _tag: "BadWorkbook" }],
  [`${"<row></row>".repeat(99_999)}<row><c r="XFD3"><v>1</v></c></row>`, { _tag: "StrayCell" }],
])("a sheet too wide or high for memory is refused (%#)", async (rows, expected) => {
  expect(await refusal(withRows(rows))).toMatchObject(expected);
});

test("a workbook that unpacks past the limit is refused, even if it claims to be small", async () => {
  const honest = withRows(" ".repeat(20_000_000));
  expect(await refusal(honest)).toMatchObject({ _tag: "ListTooLarge" });

  const lying = Buffer.from(honest);
  lying.writeUInt32LE(900, lying.indexOf(SHEET) - 30 + 22);
  lying.writeUInt32LE(900, lying.lastIndexOf(SHEET) - 46 + 24);
  expect(unzipSync(lying, { filter: ({ originalSize }) => originalSize > 9999 })).toEqual({});
  expect(await refusal(lying)).toMatchObject({ _tag: "ListTooLarge" });
});

test("one long text in many cells counts each time", async () => {
  const rows = Array.from({ length: 300 }, (_, at) => `<row><c r="A${at + 3}" t="s"><v>0</v></c></row>`).join("");
  const bytes = edited(withRows(rows), "xl/sharedStrings.xml", (xml) => xml.replace("otter", "o".repeat(100_000)));
  expect(await refusal(bytes)).toMatchObject({ _tag: "ListTooLarge" });
});

test("a workbook that was cut short is called damaged", async () => {
  expect(await refusal(plain.slice(0, 900), { name: "a.xlsx" })).toMatchObject({ _tag: "BadWorkbook", file: "a.xlsx" });
});

test("a workbook with any byte changed gives entries or a tagged error", async () => {
  const stored = zipSync(unzipSync(plain), { level: 0 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(plain, stored), fc.nat(), fc.nat(255), async (bytes, at, byte) => {
      const outcome = await read(bytes.with(at % bytes.length, byte)).catch((error: unknown) => error);
      expect(outcome).toSatisfy((value: object) => "entries" in value || "_tag" in value);
    }),
    { seed: 4, numRuns: 75 },
  );
});
