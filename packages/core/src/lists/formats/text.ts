// Typed or pasted text. Its lines are a word and its clue, cells of a table, or else a plain list.
import { cleanText } from "../../text/letters.ts";
import { repeats } from "../columns.ts";
import { isCertainHeader, isHeading, isNumberedHeading, isSection, roleOf } from "../headers.ts";
import type { ReadOptions } from "../list.ts";
import { brief, type Findings, LINE_END, most, type Row, type Table, withoutBullet } from "../table.ts";
import { COMMAS, itemsOf, NOTE, unquoted } from "./items.ts";
import { type ListLine, parsePlainList } from "./plain-list.ts";

/** What people put between a word and its clue. A colon between digits is a time, and one before slashes a link. */
const TAB = /\t/;
const BAR = /(?<!\\)\|/;
const DASH = / [-–—=] /;
const COLON = /(?:(?<!\d)[:：]|[:：](?!\d))(?!\/\/|$)/;
const BRACKETS = new RegExp(`^([^()[\\]]+)${NOTE}$`);

const COMMA = new RegExp(`[${COMMAS}]`);
const LABELLED = /^([^:|\t,;]{1,60}?)(?: ?: ?| [-–—] )([^:|\t]+)$/;
/** The line under the header of a Markdown table. */
const HEADER_RULE = /^(?=.*\|)(?=.*-)[-:| ]+$/;
/** Excel's line that names the separator. */
const DECLARED = /^"?sep=.\W*$/i;
/** A spreadsheet quotes a cell that it copies if the cell has a line break. */
const QUOTED_CELL = /(^|\t)"[^"]*(?:""[^"]*){0,99}"(?=\t|$)/gm;

/** Nothing if the text is CSV or has quoted cells, which takes that format's parser. */
export function parseText(text: string, options: ReadOptions, findings: Findings): Table | undefined {
  const { column, clueColumn = "none", wholeLines, use } = options;
  const isTable = column !== undefined || clueColumn !== "none";
  const keepsLabels = wholeLines || (isTable && column !== "all");
  const lines = keepsLabels ? linesOf(text) : withLabels(linesOf(text), options, findings);
  const content = lines.filter(({ kind, group }) => !kind && !group).map((line) => line.text.trim());
  if (wholeLines && !isTable) return parsePlainList(lines, options, findings);
  if (hasQuotedCells(text) || isCsv(content)) return undefined;

  const gap = gapOf(content, isTable, use.partsAtSpaces);
  if (!gap) return isTable && content.length > 0 ? undefined : parsePlainList(lines, options, findings);
  const isSure = gap === TAB || gap === BAR || isTable || options.wantsClues;
  if (!isSure) findings.notices.push({ _tag: "LinesParted", text: brief(content.find((line) => gap.test(line))!) });
  return { layout: "typed", rows: rowsOf(lines, gap, content), mayBeWords: gap === TAB && use.partsAtSpaces };
}

/** The lines that hold anything: clean but for their tabs, and without bullets. */
function linesOf(text: string): ListLine[] {
  const lines: ListLine[] = [];
  text.split(LINE_END).forEach((raw, index) => {
    const bare = withoutBullet(raw);
    const clean = bare.includes("\t") ? bare.split("\t").map(cleanText).join("\t") : cleanText(bare);
    const trimmed = clean.trim();
    // `# | Word` is a header, whose first column numbers the rows.
    const kind = isHeading(trimmed) && (/^#+ [^|]/.test(trimmed) || !/[\t|]/.test(trimmed)) ? "heading" : undefined;
    if (trimmed) lines.push({ line: index + 1, text: clean, hasBullet: bare !== raw, kind });
  });
  return withSections(lines);
}

function withSections(lines: ListLine[]): ListLine[] {
  const count = lines.filter(({ text }) => isSection(text)).length;
  if (count === 0 || count >= lines.length / 2) return lines;
  return lines.map((line) =>
    isSection(line.text) && !/[\t|,;]/.test(line.text) ? { ...line, kind: "heading" } : line,
  );
}

/** `Week 1: cat, dog` names a group. So does `Farm: cow, hen` if most lines are like it, but that could be a clue. */
function withLabels(lines: ListLine[], { wantsClues }: ReadOptions, { notices }: Findings): ListLine[] {
  const content = lines.filter(({ kind }) => !kind);
  const areLabelled = !wantsClues && most(content, listsWords);
  let guessed: string | undefined;
  const labelled = lines.map((line) => {
    const mayHaveLabel = !line.kind && (areLabelled || isNumberedHeading(line.text));
    const [, label, items = ""] = (mayHaveLabel && LABELLED.exec(line.text)) || [];
    if (!label) return line;
    if (!isNumberedHeading(label)) guessed ??= label;
    return { ...line, text: items, group: label };
  });
  if (guessed) notices.push({ _tag: "GroupsGuessed", text: brief(guessed), other: 1 });
  return labelled;
}

/** It takes two of three signs: a label with a capital, three items or more, and only single words. */
function listsWords({ text }: ListLine): boolean {
  const [, label, rest = ""] = (text.includes(":") && COMMA.test(text) && LABELLED.exec(text)) || [];
  if (!label) return false;
  const lengths = itemsOf(rest, "answers").map((item) => item.text.split(" ").length);
  const signs = [/^\p{Lu}/u.test(label), lengths.length > 2, lengths.every((length) => length === 1)];
  return lengths.length > 1 && lengths.every((length) => length < 3) && signs.filter(Boolean).length > 1;
}

function hasQuotedCells(text: string): boolean {
  const flat = text.includes("\t") ? text.replace(QUOTED_CELL, "$1x") : text;
  return flat !== text && most(flat.split(LINE_END).filter(Boolean), (line) => line.includes("\t"));
}

/** A header that leaves no doubt, or the same number of semicolons in each line under a first column that repeats. */
function isCsv(content: readonly string[]): boolean {
  const [first = ""] = content;
  const header = first.split(/[,;]/, 20).map((cell) => unquoted(cell.trim()));
  // `word, answer, question` may just start a list of words.
  const isRow = header.length === 2 || !first.includes(", ");
  if (DECLARED.test(first) || (header.length > 1 && isRow && header.every(roleOf) && isCertainHeader(header)))
    return true;
  const width = first.split(";").length;
  if (width < 2 || content.some((line) => line.split(";").length !== width)) return false;
  return repeats(
    content.map((line) => line.slice(0, line.indexOf(";"))),
    width,
  );
}

/** What parts most of the lines. Where a column was asked for, it only has to part more of them than commas do. */
function gapOf(content: readonly string[], isTable: boolean, partsAtSpaces: boolean): RegExp | undefined {
  const count = (gap: RegExp): number => content.filter((line) => gap.test(line) && unquoted(line) === line).length;
  const least = isTable ? Math.min(count(COMMA) - 1, content.length / 2) : content.length / 2;
  const partsEnough = (gap: RegExp): boolean => count(gap) > Math.max(least, 0);
  if (partsEnough(BAR) && count(BAR) > count(TAB)) return BAR;
  if (content.length < 2 && !isTable) return undefined;
  if (partsEnough(TAB)) return partsAtSpaces && !isTable && areWordsInColumns(content) ? undefined : TAB;

  // Of several, the one that comes first in a line parts it: `otter: swims - fast`.
  const gaps = [DASH, COLON].filter(partsEnough);
  const sample = content.find((line) => gaps.every((gap) => gap.test(line))) ?? "";
  const [gap] = gaps.toSorted((first, second) => sample.search(first) - sample.search(second));
  if (!partsEnough(BRACKETS)) return gap;
  if (gap && sample.search(gap) < sample.search(/[([]|$/)) return gap;
  // In `otter, heron (wades)` the note belongs to the last word alone.
  const partsItems = (partsAtSpaces || isTable) && content.some((line) => COMMA.test(line.split(/[([]/, 1)[0]!));
  return partsItems ? undefined : BRACKETS;
}

/** Tabs also part the words of a word search: single words in three or more columns, which are not all full. */
function areWordsInColumns(content: readonly string[]): boolean {
  const belowTitle = content[0]!.includes("\t") ? content : content.slice(1);
  const widths = new Set(belowTitle.map((line) => line.split("\t").length));
  const isUneven = widths.size > 1 && [...widths].some((width) => width > 2);
  return (
    isUneven &&
    !content.some((line) => line.includes(" ")) &&
    !content.slice(0, 2).some((line) => isCertainHeader(line.split("\t")))
  );
}

function rowsOf(lines: readonly ListLine[], gap: RegExp, content: readonly string[]): Row[] {
  // A dash or a colon may come again within a clue. It parts columns only if every line has as many.
  const widths = new Set(gap === DASH || gap === COLON ? content.map((line) => line.split(gap).length) : []);
  widths.delete(1);

  function cellsOf(text: string): string[] {
    if (gap === TAB && text.includes("\t")) return text.split("\t");
    if (BAR.test(text))
      return text
        .trim()
        .replace(/^\|/, "")
        .split(BAR)
        .map((cell) => cell.replaceAll("\\|", "|"));
    if (gap === BRACKETS) return BRACKETS.exec(text)?.slice(1) ?? [text];
    const match = widths.size > 1 ? gap.exec(text) : undefined;
    return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : text.split(gap);
  }

  return lines.flatMap(({ line, text, kind, group }, index): Row | Row[] => {
    if (kind) return { line, cells: [cleanText(text)], kind };
    if (group) return itemsOf(text, "answers").map((item) => ({ line, cells: [item.text], group }));
    const cells = cellsOf(text).map((cell) => unquoted(cleanText(cell)));
    return HEADER_RULE.test(lines[index + 1]?.text ?? "") ? { line, cells, kind: "header" } : { line, cells };
  });
}
