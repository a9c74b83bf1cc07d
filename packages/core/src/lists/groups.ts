// Groups: the headings that start them, and the names that they end up with.
import { inAnyLanguage } from "../locales/language.ts";
import { caseless, cleanText, plain } from "../text/letters.ts";
import { brief, type Findings } from "./findings.ts";
import { MAX_ENTRY_LENGTH } from "./list.ts";

/** A line of a text or a row of a table. */
export interface Groupable {
  readonly line: number;
  /** Set where its place or its markup says what it is. */
  role?: "heading" | "quotation" | "header" | undefined;
  group?: string | undefined;
}

/** `Week 1` or `List B`, and perhaps a name after it. */
export const NUMBERED_HEADING = new RegExp(
  `^(?:${inAnyLanguage(({ headings }) => headings).join("|")}) (?:\\d+|[a-z])(?:$| ?[-–—:.(])`,
  "i",
);
const IN_SQUARE_BRACKETS = /^\[[^[\]]+\]$/;

/** A group's name becomes a puzzle's title, so it is cut only where it could not be one. */
export function asGroup(name: string): string {
  return cleanText(name.slice(0, MAX_ENTRY_LENGTH));
}

/** Until it is named, a group is a path: the names of all the headings above it, a line each. */
export function subgroup(parent: string | undefined, name: string | undefined): string | undefined {
  return parent && name ? `${parent}\n${name}` : parent || name || undefined;
}

/** Passes over the headings and puts each other row into its group. `textOf` is empty for a row of several cells. */
export function underHeadings<Row extends Groupable>(
  rows: readonly Row[],
  textOf: (row: Row) => string,
  { passedOver, quotations }: Findings,
): Row[] {
  const texts = rows.map(textOf);
  const isSection = (text: string): boolean =>
    IN_SQUARE_BRACKETS.test(text) || (NUMBERED_HEADING.test(text) && !/[,;]/.test(text));
  const hasSections = texts.filter(isSection).length < rows.length / 2;
  // A heading ends the last one that was written in its style, and stands under those of other styles.
  const styles = texts.map((text, index) => {
    if (text.startsWith("#")) return /^#{1,20}/.exec(text)![0];
    if (hasSections && isSection(text)) return text[0];
    return text.endsWith(":") || rows[index]!.role === "heading" ? ":" : undefined;
  });
  const last = styles.findLastIndex(Boolean);
  const areComments = last > 0 && styles.slice(0, last + 1).every((style) => style === "#");

  const open: { style: string; group: string | undefined }[] = [];
  return rows.filter((row, index) => {
    const style = styles[index];
    const text = texts[index]!;
    const group = open.at(-1)?.group;
    if (row.role === "quotation") quotations.set(group ?? "", `${quotations.get(group ?? "") ?? ""} ${text}`);
    else if (style) {
      passedOver.push({ _tag: "Heading", line: row.line, text: brief(text.replace(/^#+/, "")) });
      const ended = open.findIndex((heading) => heading.style.startsWith(style));
      if (ended >= 0) open.length = ended;
      const name = areComments ? undefined : asGroup(text.replace(/^#+|^\[|\]$|:$/g, ""));
      open.push({ style, group: subgroup(open.at(-1)?.group, name) });
    } else if (group) row.group = subgroup(group, row.group);
    return !style && row.role !== "quotation";
  });
}

/**
 * The name of each path. Paths that differ only in case or a final full stop share one, as it was first spelled. It is
 * the last heading, and as many before it as tell it from the others: `Unit 1, Nouns`.
 */
export function groupNames(paths: Iterable<string>): Map<string, string> {
  const keyOf = (path: string): string => caseless(path).replace(/\.$/gm, "");
  const endsOf = (path: string): string[] => path.split("\n").map((_, at, names) => names.slice(-at - 1).join(", "));
  const endKeysOf = (path: string): string[] => endsOf(keyOf(path));
  const spellings = new Map([...paths].toReversed().map((path) => [keyOf(path), path]));
  const uses = new Map<string, number>();
  for (const end of [...spellings.values()].flatMap(endKeysOf)) uses.set(end, (uses.get(end) ?? 0) + 1);
  return new Map(
    Array.from(paths, (path) => {
      const firstUnique = endKeysOf(path).findIndex((end) => uses.get(end) === 1);
      return [path, endsOf(spellings.get(keyOf(path))!).at(firstUnique)!];
    }),
  );
}

/** Whether a name that was typed means this one, whatever its case, accents, spaces and punctuation. */
export function sameName(typed: string, name: string): boolean {
  const [first, second] = [typed, name].map((text) => plain(text, "en").replace(/[\s_:,]|\.$/g, ""));
  return first === second;
}
