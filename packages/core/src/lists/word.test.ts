import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { read, refusal, summary } from "./testing/reading.ts";

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STYLES = ["Title", "heading 1", "heading 2", "Quote", "toc 1"];

function docx(...body: string[]) {
  const style = (name: string) => `<w:style w:type="paragraph" w:styleId="${name}"><w:name w:val="${name}"/></w:style>`;
  const level = (at: number) => `<w:lvl w:ilvl="${at}"><w:numFmt w:val="decimal"/></w:lvl>`;
  const parts = {
    "_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Type="${TYPES}/officeDocument" Target="word/document.xml"/></Relationships>`,
    "word/document.xml": `<w:document ${W}><w:body>${body.join("")}</w:body></w:document>`,
    "word/styles.xml": `<w:styles ${W}>${STYLES.map(style).join("")}</w:styles>`,
    "word/numbering.xml": `<w:numbering ${W}><w:abstractNum w:abstractNumId="0">${level(0)}${level(1)}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    "word/footnotes.xml": `<w:footnotes ${W}><w:footnote w:id="1">${p("See the book")}</w:footnote></w:footnotes>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

const run = (text: string, format = "") =>
  `<w:r><w:rPr>${format}</w:rPr><w:t>${text.replaceAll("\t", "</w:t><w:tab/><w:t>").replaceAll("\n", "</w:t><w:br/><w:t>")}</w:t></w:r>`;
const p = (text: string, format = "") => `<w:p><w:pPr>${format}</w:pPr>${run(text)}</w:p>`;
const styled = (name: string, text: string) => p(text, `<w:pStyle w:val="${name}"/>`);
const bold = (text: string) => `<w:p>${run(text, "<w:b/>")}</w:p>`;
const item = (text: string, level = 0) => p(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`);
const table = (...rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell.startsWith("<") ? cell : p(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;

test.each([
  ["paragraphs and line breaks", [p("otter"), p(""), p("sea lion\nnewt")], "otter / sea lion / newt"],
  ["one paragraph of words", [p("otter, sea lion, newt")], "otter / sea lion / newt"],
  ["typed pairs", [p("owl\tit hoots"), p("eel\tis long")], "owl=it hoots / eel=is long"],
  ["a bold title", [bold("Birds"), p("owl"), p("tit")], "[Birds] owl / [Birds] tit"],
  ["words that are all bold", [bold("owl"), bold("tit")], "owl / tit"],
  [
    "headings, contents, instructions and lists",
    [
      styled("Title", "Spelling"),
      styled("toc 1", "Birds\t1"),
      styled("heading 1", "Birds"),
      p("Learn these, please, by Friday."),
      item("owl"),
      styled("heading 1", "Fish"),
      item("eel"),
    ],
    "[Birds] owl / [Fish] eel",
  ],
  ["lists in cells", [table(["Week 1", "Week 2"], ["cat\ndog", "red\nblue"])], "cat / dog / !OneColumnRead"],
  [
    "a sentence among words",
    [p("hello"), p("I would like a coffee, please."), p("sorry")],
    "hello / sorry / !MaybeItem",
  ],
  ["a numbered list in cells", [table(["1. ant", "3. eel"], ["2. bee", ""])], "ant / eel / bee"],
  ["numbered pairs", [table(["1. ant", "1. is tiny"], ["2. bee", "2. it hums"])], "ant=is tiny / bee=it hums"],
  ["a nested list", [item("Birds"), item("owl", 1), item("tit", 1)], "[Birds] owl / [Birds] tit"],
  [
    "a table under a title",
    [p("Week three"), table([bold("Word"), bold("Clue")], ["owl", p("it hoots") + p("at night")], ["eel", ""])],
    "owl=it hoots at night / eel",
  ],
  [
    "a table with numbers",
    [table([item(""), "owl", "it hoots"], [item(""), "eel", "is long"])],
    "owl=it hoots / eel=is long",
  ],
  [
    "a table with a row for each group",
    [table(["Birds:"], ["owl", "it hoots"], ["Fish:"], ["eel", "is long"])],
    "[Birds] owl=it hoots / [Fish] eel=is long",
  ],
  ["a frame around a list", [table([p("owl") + p("tit")])], "owl / tit"],
  ["a form above a list", [table(["Name:", "Date:"]), item("owl"), item("tit"), item("jay")], "owl / tit / jay"],
  ["a footnote", [`<w:p>${run("owl")}<w:r><w:footnoteReference w:id="1"/></w:r></w:p>`, p("tit")], "owl / tit"],
])("a Word document with %s", async (_, body, expected) => {
  expect(await summary(docx(...body), { name: "a.docx" })).toBe(expected);
});

test("a quotation stays with its group, whatever the file is called", async () => {
  const list = await read(docx(styled("heading 2", "Birds"), styled("Quote", "All have feathers."), item("owl")));
  expect(list.quotations).toEqual([{ group: "Birds", text: "All have feathers." }]);
});

test.each([
  ["unpacks past the limit", docx(" ".repeat(20_000_001)), "ListTooLarge"],
  ["has too many parts of text", docx("<w:p/>".repeat(400_001)), "ListTooLarge"],
  ["nests too deeply", docx("<w:p>".repeat(1000) + "</w:p>".repeat(1000)), "NestedTooDeep"],
  ["was cut short", docx(p("owl")).slice(0, 500), "BadWordFile"],
])("a Word document that %s is refused", async (_, bytes, tag) => {
  expect(await refusal(bytes, { name: "a.docx" })).toMatchObject({ _tag: tag });
});
