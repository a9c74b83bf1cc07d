import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { isOwnFile } from "./own-file.ts";
import { world, written } from "./testing/making.ts";

const fixture = (path) => readFileSync(new URL(path, import.meta.url));
const isOwn = (content) => world.run(isOwnFile(Buffer.from(content), Buffer.from(content)));

const RELEASED = readdirSync(new URL("fixtures/released-1", import.meta.url)).filter((name) => name.endsWith(".bin"));

it.each(RELEASED)("knows the first release's %s", async (name) => {
  expect(await isOwn(fixture(`fixtures/released-1/${name}`))).toBe(true);
});

it.each([
  ...["text", "json", "csv", "svg", "pdf", "html", "scorm", "code"].map((format) => [{ format, count: "2" }]),
  ...["text", "csv"].flatMap((format) => [
    [{ format, title: "A B", instruction: "Go", level: "all", numbers: true, solution: true }],
    [{ format, shape: "heart", lowercase: true, "word-list": "none" }],
    [{ format }, "אבא, ספר, כלב"],
    [{ format, size: "4x3", directions: "all" }, "cat, newt"],
    [{ format }, "猫犬, 小鳥, किताब"],
  ]),
  [{ format: "pdf", book: true }],
  ...["hangman", "gaps", "scramble"].map((exercise) => [{ for: "hangman", exercise, count: "2" }]),
])("knows what %j writes", async (...asked) => {
  expect(await isOwn((await written(...asked)).bytes)).toBe(true);
});

it.each([
  ["a word list", "otter\nheron\n\nnewt\n"],
  ["a list of letters", "a\nb\nc\n"],
  ["a phonics list", "Week 2\n\nc a t\nd o g\nh e n\n"],
  ["letters above words that they spell", "s a t p\ni n m d\n\nsat\npin\nmad\n"],
  ["a table from Excel", "\ufeffA,a\r\nB,b\r\nC,c\r\n"],
  ["a teacher's own exercise", "Gaps\n\n1. c _ t\n2. d _ g\n"],
  ["a shape", "# # #\n# # #\n"],
  ["a backup", fixture("../progress/fixtures/backup-1.json")],
  ["other JSON", '{"grid":true}'],
  ["a note with a code", "For Ann: wn2-3-abcd-xyzz\n"],
  ["a web page", '<!doctype html>\n<html lang="en">\n<body>'],
  ["a drawing", '<svg xmlns="http://www.w3.org/2000/svg" width="5pt" height="5pt"/>'],
  ["another PDF", "%PDF-1.5\n(PDFKit)\n%%EOF\n"],
  [
    "a worksheet with notes added",
    Buffer.concat([fixture("fixtures/released-1/puzzle.pdf.bin"), Buffer.from("notes\n%%EOF\n")]),
  ],
  ["a document", zipSync({ "word/document.xml": strToU8("<w/>") })],
  ["another course", zipSync({ "imsmanifest.xml": strToU8('<manifest identifier="maths">') })],
  [
    "a damaged archive",
    "PK\u0003\u0004\u0014\0\0\0\b\0" +
      "\0".repeat(8) +
      "\t\0\0\0\t\0\0\0\u000f\0\0\0imsmanifest.xml\u00ff\u00ff\u00ff\u00ff\u00ff",
  ],
])("does not take %s for its own", async (_, content) => {
  expect(await isOwn(content)).toBe(false);
});
