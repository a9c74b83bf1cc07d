// A typed text as lines: without bullets and headings, each in its group.
import { cleanText } from "../../text/letters.ts";
import { asksForColumn, brief, type Findings, most, wordCount } from "../findings.ts";
import { type Groupable, NUMBERED_HEADING, subgroup, underHeadings } from "../groups.ts";
import type { ReadOptions } from "../list.ts";
import { itemsOf } from "./items.ts";

export interface TextLine extends Groupable {
  /** Clean but for its tabs. */
  text: string;
  /** Without its bullet, but not yet clean: the spaces and symbols of a separator of the user's own are still there. */
  readonly bare: string;
  readonly hasBullet: boolean;
  /** Whether there is an empty line, or none, before it and after it. */
  readonly startsParagraph: boolean;
  readonly endsParagraph: boolean;
  /** It began with a label, as in `Week 1: cat, dog`. The label is now its group. */
  isLabelled?: true;
}

export const LINE_END = /\r\n?|[\n\v\u2028\u2029]/;

const QUOTING = /^\s*>[> ]{0,20}/;
/** Word puts its bullets on the clipboard as U+F0B7, U+F0A7, or an `o` before a tab. */
const BULLET =
  /^\s*(?:[•◦▪●‣➢✓☐☑\uf0b7\uf0a7]|o\t|(?:[-–—*+·]|\(?(?:\d+|[a-z])\)|\d+\.)(?=\s|$)|\d+[.)](?=\p{L}{2}))\s*(?:\[[ xX]\]\s+)?/u;
/** A numbered list may stand in columns: `1. because   2. friend`. */
const NEXT_NUMBER = /(?:\t| {2})\d{1,4}[.)]\s/;
const BARE_NUMBER = /^\s*(\d{1,6}) +(?=\p{L})/u;
const UNDERLINE = /^[-=_]{3,}\s*$/;
/** `Name: ____ Date: ____` on a worksheet. */
const FORM = /^(?:[^:_]{1,20}:\s*_{3,})+\s*$/;
const LABELLED = /^([^:|\t,;]{1,60}?)(?: ?: ?| [-–—] )([^:|\t]+)$/;

/** Takes off an e-mail's `>`, a bullet or a list number, and a task's box. */
export function withoutBullet(line: string): string {
  return line.replace(QUOTING, "").replace(BULLET, "");
}

export function linesOf(text: string, options: ReadOptions, findings: Findings): TextLine[] {
  const { separator, wholeLines, column } = options;
  const raw = withFullStops(text.split(LINE_END));
  const lines: TextLine[] = [];
  raw.forEach((written, index) => {
    const bare = withoutBullet(written);
    const clean = bare.includes("\t") ? bare.split("\t").map(cleanText).join("\t") : cleanText(bare);
    if (!clean.trim() || UNDERLINE.test(clean)) return;
    if (FORM.test(clean)) {
      findings.passedOver.push({ _tag: "Prose", line: index + 1, text: brief(clean) });
      return;
    }
    const [before = "", after = ""] = [raw[index - 1], raw[index + 1]];
    const previous = lines.at(-1);
    const startsParagraph = !previous || !before.trim();
    const isQuotation = QUOTING.test(written) && (previous?.role === "quotation" || previous?.text.startsWith("#"));
    const role = isQuotation ? "quotation" : startsParagraph && UNDERLINE.test(after) ? "heading" : undefined;
    const hasBullet = bare !== written;
    const line = {
      line: index + 1,
      text: clean,
      bare,
      role,
      hasBullet,
      startsParagraph,
      endsParagraph: !after.trim(),
    } as const;
    const columns = hasBullet && !asksForColumn(options) && /^\s*\d/.test(written) ? bare.split(NEXT_NUMBER) : [];
    if (columns.length < 2) lines.push(line);
    else for (const part of columns) lines.push({ ...line, text: cleanText(part), bare: part });
  });
  // A text with nothing but quotations under its headings is a list from an e-mail.
  if (lines.every(({ role, text: line }) => role || line.startsWith("#"))) for (const line of lines) delete line.role;

  // `# | Word` is a header, whose first column numbers the rows.
  const hasCells = ({ text: line, bare }: TextLine): boolean =>
    !/^#+ [^|]/.test(line) && (/[\t|]/.test(line.trim()) || (separator !== undefined && bare.includes(separator)));
  const loneText = (line: TextLine): string => (!line.role && hasCells(line) ? "" : line.text.trim());
  const grouped = underHeadings(withHeadingsAboveBullets(lines, findings), loneText, findings);
  if (!wholeLines && !separator && (column === "all" || !asksForColumn(options)))
    takeLabels(grouped, options, findings);
  return grouped;
}

/** Gives `1 because` and `2 friend` the full stop of list numbers, if most lines count up so. */
function withFullStops(lines: string[]): string[] {
  const numbers = lines.flatMap((line) => (line.trim() ? Number(BARE_NUMBER.exec(line)?.[1]) : []));
  const countsUp = numbers.length > 2 && most(numbers, (number, at) => number === 1 || number === numbers[at - 1]! + 1);
  return countsUp && numbers.includes(2) ? lines.map((line) => line.replace(BARE_NUMBER, "$1. ")) : lines;
}

/** Where most lines have bullets, a paragraph's line above them is their heading, or else describes the heading. */
function withHeadingsAboveBullets(lines: TextLine[], { passedOver }: Findings): TextLine[] {
  if (!most(lines, ({ hasBullet }) => hasBullet)) return lines;
  return lines.filter((line, index) => {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    const endsAnItem = previous?.hasBullet && !line.startsParagraph;
    if (line.hasBullet || !next?.hasBullet || endsAnItem || /^#|[\t|]/.test(line.text)) return true;
    const isProse = !line.text.endsWith(":") && (previous?.text.startsWith("#") || /[.!?]$/.test(line.text));
    if (isProse) passedOver.push({ _tag: "Prose", line: line.line, text: brief(line.text) });
    else line.role = "heading";
    return !isProse;
  });
}

/** `Week 1: cat, dog` names a group. So does `Farm: cow, hen` if most lines are like it, but that could be a clue. */
function takeLabels(lines: readonly TextLine[], { wantsClues }: ReadOptions, { notices }: Findings): void {
  const areLabelled = !wantsClues && most(lines, listsWords);
  let guessed: string | undefined;
  for (const line of lines) {
    const isNumbered = NUMBERED_HEADING.test(line.text);
    const [, label, items] = ((areLabelled || isNumbered) && LABELLED.exec(line.text)) || [];
    if (!label) continue;
    if (!isNumbered) guessed ??= label;
    Object.assign(line, { text: items, group: subgroup(line.group, label), isLabelled: true });
  }
  if (guessed) notices.push({ _tag: "GroupsGuessed", text: brief(guessed), other: 1 });
}

/** Short items after a label with a capital, or three of them after any label. */
function listsWords({ text }: TextLine): boolean {
  const [, label, rest = ""] = (text.includes(":") && LABELLED.exec(text)) || [];
  if (!label) return false;
  const lengths = itemsOf(rest).map(wordCount);
  return lengths.length > (/^\p{Lu}/u.test(label) ? 1 : 2) && most(lengths, (length) => length < 3);
}
