// A Word document: its paragraphs, lists, headings and tables.
import * as Effect from "effect/Effect";
import { strToU8, zipSync } from "fflate";
import { Parser as HtmlParser } from "htmlparser2";
import mammoth from "mammoth";
import { type Parser, wordCount } from "../findings.ts";
import { BadWordFile, ListTooLarge } from "../list.ts";
import { withoutBullet } from "../typed/lines.ts";
import { eachElement } from "./markup.ts";
import { type Block, readPage } from "./page.ts";
import { type OfficeFile, unpacking } from "./zip.ts";

/** The library holds a tree of the whole document, and takes some seconds for this many elements. */
const MAX_ELEMENTS = 400_000;

const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Subtitle'] => nav:fresh",
  "p[style-name^='toc'] => nav:fresh",
  "p[style-name='Quote'] => blockquote:fresh",
  "p[style-name='Intense Quote'] => blockquote:fresh",
  "p[style-name^='List Bullet'] => ul > li:fresh",
  "p[style-name^='List Number'] => ol > li:fresh",
];

export const read: Parser<OfficeFile> = Effect.fnUntraced(function* ({ parts }, options, findings) {
  const file = options.name;
  const zip = yield* unpacking(file, () => {
    let elements = 0;
    for (const xml of parts.values()) {
      eachElement(xml, file, () => {
        if (++elements > MAX_ELEMENTS) throw new ListTooLarge({ file });
      });
    }
    // The library unpacks without limits, so it is given only the parts that have passed ours.
    const checked = Array.from(parts, ([path, xml]) => [
      path.replace("[content_types]", "[Content_Types]"),
      strToU8(xml),
    ]);
    return zipSync(Object.fromEntries(checked), { level: 0 });
  });
  // It takes `buffer` in Node, and `arrayBuffer` in a browser.
  const input = { buffer: zip, arrayBuffer: zip.buffer as ArrayBuffer };
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value: html } = yield* Effect.tryPromise({
    try: () =>
      mammoth.convertToHtml(input, {
        styleMap: STYLES,
        convertImage,
        includeEmbeddedStyleMap: false,
        ignoreEmptyParagraphs: false,
      }),
    catch: () => new BadWordFile({ file }),
  });
  return yield* readPage(blocksOf(html), options, findings);
});

/** Each paragraph, line within one, and row of a table is a block. */
function blocksOf(html: string): Block[] {
  const blocks: Block[] = [];
  const open: string[] = [];
  /** The cells of the row that is being read, each with its own blocks. */
  let cells: Block[][] = [];
  let text = "";
  let isBold = true;
  let notesFrom = Number.POSITIVE_INFINITY;
  const count = (tag: string): number => open.filter((name) => name === tag).length;

  function endLine(): void {
    (count("td") + count("th") > 0 ? cells.at(-1)! : blocks).push(blockOf(text.trim(), open, isBold));
    text = "";
    isBold = true;
  }

  function endRow(): void {
    // A table of one column is a frame around its text.
    if (cells.length === 1) for (const block of cells[0]!) blocks.push(block);
    else {
      for (const row of rowsIn(cells)) blocks.push({ kind: "row", text: row.join("\t") });
    }
    cells = [];
  }

  new HtmlParser({
    onopentag(name, { id = "" }) {
      if (name === "br" || (/^[ou]l$/.test(name) && text)) endLine();
      if (/^t[dh]$/.test(name) && count("table") === 1) cells.push([]);
      // Footnotes and their marks are no part of the list.
      if (/^(foot|end)note-/.test(id)) notesFrom = Math.min(notesFrom, open.length);
      open.push(name);
    },
    ontext(piece) {
      if (open.length > notesFrom) return;
      text += piece;
      if (piece.trim() && !open.includes("strong")) isBold = false;
    },
    onclosetag(name) {
      if (/^(p|h\d|nav|blockquote)$/.test(name) || (name === "li" && text)) endLine();
      if (name === "tr" && count("table") === 1) endRow();
      open.pop();
      if (open.length <= notesFrom) notesFrom = Number.POSITIVE_INFINITY;
    },
  }).end(html);
  return blocks;
}

/** A row is mostly one row. Where each of its cells has several short lines, they are lists that stand side by side. */
function rowsIn(cells: readonly (readonly Block[])[]): string[][] {
  // Typed numbers stay if every cell has another, since they show a list that stands in columns.
  const numbers = cells.flatMap(([block]) => (block?.text ? /^\d+(?=[.)] )/.exec(block.text)?.[0] : []));
  const areNumbered = !numbers.includes(undefined) && new Set(numbers).size === numbers.length;
  const shown = (text: string): string => (areNumbered ? text : withoutBullet(text)).replace(/^#+ |\t/g, " ");
  const lines = cells.map((cell) => cell.flatMap(({ text }) => shown(text) || []));
  const areLists = lines.every((cell) => cell.length !== 1 && cell.every((line) => wordCount(line) < 4));
  if (!areLists) return [lines.map((cell) => cell.join(" "))];
  const length = Math.max(1, ...lines.map((cell) => cell.length));
  return Array.from({ length }, (_, row) => lines.map((cell) => cell[row] ?? ""));
}

/** `open` are the tags around the text. */
function blockOf(text: string, open: readonly string[], isBold: boolean): Block {
  const level = open.find((tag) => /^h\d$/.test(tag))?.[1];
  const depth = open.filter((tag) => tag === "li").length;
  if (!text) return { kind: "empty", text };
  if (level) return { kind: "heading", text: `${"#".repeat(Number(level))} ${text}` };
  if (open.includes("nav")) return { kind: "contents", text };
  if (open.includes("blockquote")) return { kind: "quotation", text: `> ${text}` };
  if (depth > 0) return { kind: "item", text: `${" ".repeat(depth)}- ${text}` };
  if (withoutBullet(text) !== text) return { kind: "item", text };
  return { kind: /[\t|]/.test(text) ? "row" : isBold ? "bold" : "paragraph", text };
}
