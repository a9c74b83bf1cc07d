// From what a form holds to the options that core reads.
import { GAMES } from "@wordnook/core/games";
import { PHRASE_OPTIONS, READING_OPTIONS } from "@wordnook/core/lists";
import { appliesWith, flagOf, type OptionRow, type OptionTable, type TypedOptions } from "@wordnook/core/options";
import { gameIn, ON, type Values } from "./choices.ts";

/** Takes back every option that says how a list is read. */
export const NO_READING_OPTIONS: Values = Object.fromEntries(
  Object.keys({ ...READING_OPTIONS, ...PHRASE_OPTIONS }).map((key) => [flagOf(key), ""]),
);

/** What the form holds for a row. A form remembers the options of every game, so it may hold a choice of another. */
export function valueFor({ control, choices }: OptionRow, name: string, values: Values): string {
  const value = values[name] ?? "";
  return control === "choice" && choices && !choices.includes(value) ? "" : value;
}

/** The options of the table that are given, and that apply beside the others. */
export function typedOptions(table: OptionTable, values: Values): TypedOptions {
  const given = Object.entries(table).flatMap(([key, row]) => {
    const name = flagOf(key);
    const value = valueFor(row, name, values).trim();
    return value && appliesWith(row, values) ? [[name, row.control === "switch" ? value === ON : value]] : [];
  });
  return Object.fromEntries(given);
}

/** The rows that say how to read the user's own list. One menu stands for both switches of the header. */
export function readingRows(values: Values, isFile: boolean): OptionTable {
  const { noHeader: _, sheet, encoding, header, ...forAny } = READING_OPTIONS;
  const phrases = GAMES[gameIn(values)].list.partsAtSpaces && PHRASE_OPTIONS;
  return {
    ...(isFile && { sheet }),
    header: { ...header, control: "choice" },
    ...forAny,
    ...(isFile && { encoding }),
    ...phrases,
  };
}

export function readingOptions(values: Values, isFile: boolean): TypedOptions {
  const { header, ...options } = typedOptions(readingRows(values, isFile), values);
  return {
    ...options,
    ...(header && { [header === "yes" ? "header" : "no-header"]: true }),
    // Unlike any other value it is not trimmed, since its spaces count.
    ...(values.separator && { separator: values.separator }),
  };
}
