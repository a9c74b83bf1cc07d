// What the four languages put together in the same way.
import type { Language } from "../../../../locales/language.ts";
import { type OptionNamer, sentenceFor, type Wording } from "../../../../locales/wording.ts";
import { upper } from "../../../../text/letters.ts";
import type { Direction } from "../../grid.ts";
import type { GroupFailure, GroupsFailed, Paper } from "../options.ts";

const STRAIGHT: readonly Direction[] = ["E", "S", "W", "N"];
const DIAGONAL: readonly Direction[] = ["SE", "NE", "SW", "NW"];

const LIST_FORMATS: Partial<Record<Language, Intl.ListFormat>> = {};

export interface WayNames extends Readonly<Record<Direction, string>> {
  /** Stands for all four diagonals. */
  readonly diagonal: string;
  readonly all: string;
}

/** Any set of directions as a phrase, such as "left to right or top to bottom". */
export function waysPhrase(directions: readonly Direction[], names: WayNames, language: Language): string {
  const named = (ways: readonly Direction[]): string[] =>
    ways.filter((way) => directions.includes(way)).map((way) => names[way]);
  const [straight, diagonal] = [named(STRAIGHT), named(DIAGONAL)];
  if (straight.length + diagonal.length === 8) return names.all;
  const phrases = [...straight, ...(diagonal.length === 4 ? [names.diagonal] : diagonal)];
  return (LIST_FORMATS[language] ??= new Intl.ListFormat(language, { type: "disjunction" })).format(phrases);
}

/** As in `A4`, `Letter` and `6x9in`. */
export function paperName(paper: Paper): string {
  return upper(paper.charAt(0)) + paper.slice(1);
}

/** As in `U+732B`, which names a letter that the reader's screen may lack too. */
export function codePoints(letter: string): string {
  return Array.from(letter, (part) => `U+${upper(part.codePointAt(0)!.toString(16)).padStart(4, "0")}`).join(" ");
}

/** Each group's name on a line of its own, with its reason indented below. */
export function failedGroups(
  failures: GroupsFailed["failures"],
  wording: Wording<GroupFailure>,
  name: OptionNamer,
): string {
  return failures
    .map(({ group, error }) => `\n${group}${`\n${sentenceFor(wording, error, name)}`.replaceAll("\n", "\n  ")}`)
    .join("");
}
