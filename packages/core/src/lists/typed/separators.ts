// What people type between an entry and its clue.
import { most } from "../findings.ts";
import type { ReadOptions } from "../list.ts";
import { namesEntries } from "../tables/entry-names.ts";
import { itemsOf, unquoted, WITH_NOTE } from "./items.ts";
import type { TextLine } from "./lines.ts";

const OUTSIDE_BRACKETS = String.raw`(?![^([]{0,300}[)\]])`;

/** A colon between digits is a time, and one before slashes a link. */
export const SEPARATORS = {
  bar: /(?<!\\)\|/,
  tab: /\t/,
  dash: new RegExp(` (?:[-–—=→]|[-=]>) ${OUTSIDE_BRACKETS}`),
  colon: new RegExp(`(?:(?<!\\d)[:：]|[:：](?!\\d))(?!//|$)${OUTSIDE_BRACKETS}`),
  brackets: WITH_NOTE,
  /** A glossary has the part of speech there: `otter (n.) a river mammal`. */
  note: /(?<=\p{L} \(\p{L}{1,9}\.?\)) (?=\p{L})/u,
  spaces: /(?<=[^ ,;.]) {2,}(?=[^ ])/,
};

export type Separator = keyof typeof SEPARATORS | "own";

/** The user's own separator if any line has it, or else the one that more than half the lines have. */
export function separatorOf(
  lines: readonly TextLine[],
  isColumnAsked: boolean,
  { separator, use }: ReadOptions,
): Separator | undefined {
  if (separator && lines.some(({ bare }) => bare.includes(separator))) return "own";
  const texts = lines.map(({ text }) => text.trim());
  const parts = (name: keyof typeof SEPARATORS): boolean =>
    most(texts, (text) => SEPARATORS[name].test(text) && unquoted(text) === text);
  const mayBeWords = use.partsAtSpaces && !isColumnAsked;

  if (parts("tab") && (texts.length > 1 || isColumnAsked)) return mayBeWords && areWords(texts) ? undefined : "tab";
  // Under `Word, Look, Cover, Write` only the first column is filled.
  if (texts[0]?.split("\t").slice(0, -1).some(namesEntries) && most(lines, ({ text }) => text.includes("\t")))
    return "tab";
  if (parts("bar")) return "bar";
  if (texts.length < 2 && !isColumnAsked) return undefined;
  // Of a dash and a colon, the one that comes first in a line parts it: `otter: swims - fast`.
  const marks = (["dash", "colon"] as const).filter(parts);
  const line = texts.find((text) => marks.every((mark) => SEPARATORS[mark].test(text))) ?? "";
  const [mark] = marks.toSorted((first, second) => line.search(SEPARATORS[first]) - line.search(SEPARATORS[second]));
  if (mark) return mark;
  if (parts("note")) return "note";
  if (!parts("brackets")) return most(lines, (each) => isAlignedPair(each, mayBeWords)) ? "spaces" : undefined;
  // In `otter, heron (wades)` the note belongs to the last word alone.
  return (mayBeWords || isColumnAsked) && texts.some((text) => itemsOf(text)[1]) ? undefined : "brackets";
}

/** Two columns that were lined up with the space bar. In a word search, two single words are both to be hidden. */
function isAlignedPair({ bare }: TextLine, mayBeWords: boolean): boolean {
  const [, clue, more] = bare.includes("  ") ? bare.trim().split(SEPARATORS.spaces) : [];
  return clue !== undefined && more === undefined && (!mayBeWords || clue.includes(" "));
}

/** Tabs also part the words of a word search: single words, in lines of different lengths, some with three or more. */
function areWords(texts: readonly string[]): boolean {
  const widths = new Set(texts.filter((text) => text.includes("\t")).map((text) => text.split("\t").length));
  return widths.size > 1 && !texts.some((text) => text.includes(" ")) && !texts[0]!.split("\t").some(namesEntries);
}
