// What the four languages put together in the same way.
import type { Language } from "../../../../locales/language.ts";
import type { Direction } from "../../grid.ts";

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
  const straight = named(STRAIGHT);
  const diagonal = named(DIAGONAL);
  if (straight.length + diagonal.length === 8) return names.all;
  const phrases = [...straight, ...(diagonal.length === 4 ? [names.diagonal] : diagonal)];
  return (LIST_FORMATS[language] ??= new Intl.ListFormat(language, { type: "disjunction" })).format(phrases);
}
