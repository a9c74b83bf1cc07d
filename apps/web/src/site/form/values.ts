// From what a form holds to the options that core reads.
import { GAMES } from "@wordnook/core/games";
import { PHRASE_OPTIONS, READING_OPTIONS } from "@wordnook/core/lists";
import { flagOf, type OptionTable, type TypedOptions } from "@wordnook/core/options";
import { gameIn, ON, type Values } from "./choices.ts";

/** What these options do unless they are given. Any other menu starts on "Automatic". */
export const USUAL: Values = { level: "normal", picture: "gallows", effort: "normal", font: "standard", theme: "auto" };

/** Setting one of a pair takes the other back. */
const RIVALS = [
  ["clues", "word-list"],
  ["daily", "seed"],
  ["phrases", "no-phrases"],
];

/** Takes back every option that says how a list is read. */
export const UNREAD: Values = Object.fromEntries(
  Object.keys({ ...READING_OPTIONS, ...PHRASE_OPTIONS }).map((key) => [flagOf(key), ""]),
);

export function changed(values: Values, changes: Values): Values {
  const rivals = RIVALS.filter((pair) => pair.some((name) => changes[name])).flat();
  const isNewList = changes.words !== undefined && replaces(changes.words, values.words ?? "");
  return { ...values, ...Object.fromEntries(rivals.map((name) => [name, ""])), ...(isNewList && UNREAD), ...changes };
}

/** Whether a text is another list rather than an edit. An edit keeps an item, or is one key in the only line. */
export function replaces(text: string, before: string): boolean {
  if (!text.trim()) return true;
  const isOneKey =
    Math.abs(text.length - before.length) === 1 && (text[0] === before[0] || text.at(-1) === before.at(-1));
  if (text.includes(before) || (isOneKey && !before.includes("\n"))) return false;
  const parting = before.trim().includes("\n") ? "\n" : / *[\n,;] */;
  const kept = new Set(text.split(parting));
  return !before.split(parting).some((line) => line.trim() && kept.has(line));
}

/** The form remembers the options of every game, and gives only those of the table. */
export function typedOptions(table: OptionTable, values: Values): TypedOptions {
  const given = Object.entries(table).flatMap(([key, { control }]) => {
    const value = values[flagOf(key)]?.trim();
    return value ? [[flagOf(key), control === "switch" ? value === ON : value]] : [];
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
  const { header: _, ...options } = typedOptions(readingRows(values, isFile), values);
  const header = values.header && { [values.header === "yes" ? "header" : "no-header"]: true };
  // The forms ask for one entry a line.
  return { ...options, ...header, "one-a-line": true };
}
