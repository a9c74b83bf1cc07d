// What the words of a header or a heading say, in any of the languages.
import { type ColumnRole, inAnyLanguage } from "../locales/language.ts";
import { plain, skeleton } from "../text/letters.ts";

/** Of a name in several parts, the first of these that any part has counts: `ClueText` holds clues. */
const ROLES: readonly ColumnRole[] = ["clue", "group", "entry", "subject", "series", "aside"];

const HEADING = `(?:${inAnyLanguage(({ headings }) => headings).join("|")})`;
/** `Week 1` or `List B`, and perhaps a name after it. */
const NUMBERED_HEADING = new RegExp(`^${HEADING} (\\d+|[a-z])(?:$| ?[-–—:.(])`, "i");
/** Any short word with a number, such as `Woche 12 (Mai)`. */
const NUMBERED = /^\p{L}{1,12}\.? ?\d{1,2}(?![\p{L}\d])/u;
const PLAIN_HEADER = new RegExp(`^(?:${inAnyLanguage(({ plainHeaders }) => plainHeaders).join("|")})s?$`, "i");

// Made on first use: a list of one entry a line, as the built-in ones are, needs few of these.
let roleByName: ReadonlyMap<string, ColumnRole> | undefined;

function roleOfName(name: string): ColumnRole | undefined {
  roleByName ??= new Map(
    ROLES.flatMap((role) => inAnyLanguage(({ headers }) => headers[role]).map((each) => [skeleton(each), role])),
  );
  const bare = skeleton(name);
  return roleByName.get(bare) ?? roleByName.get(bare.replace(/(?<=..)S$/, ""));
}

/** The parts of a name as programs write it: `CountryName`, `capital_city`. Not of `password` or `country music`. */
function partsOf(name: string): string[] {
  return name.includes(" ") ? [name] : name.split(/_|(?<=\p{Ll})(?=\p{Lu})/u);
}

export function roleOf(cell: string): ColumnRole | undefined {
  if (cell.length > 40) return undefined;
  if (/^(#|№|n\.? ?[°º])$/i.test(cell)) return "aside";
  if (NUMBERED.test(cell) || isNumberedHeading(cell)) return "series";
  const name = cell.replace(/\(.*\)$/, "");
  const parts = partsOf(name).map(roleOfName);
  return roleOfName(name) ?? (parts.at(-1) === "aside" ? "aside" : ROLES.find((role) => parts.includes(role)));
}

/** Whether it is hardly ever an entry, as `Answer` and `Capital` can be. */
export function isPlainHeader(cell: string): boolean {
  if (PLAIN_HEADER.test(cell)) return true;
  const parts = roleOf(cell) ? partsOf(cell) : [];
  return parts.length > 1 && (cell.includes("_") || parts.every(roleOfName));
}

/** `Word, Clue` and `Country, Capital`, but not `word, Wort` in a list of translations. */
export function isCertainHeader(cells: readonly string[]): boolean {
  const roles = new Set(cells.map(roleOf));
  return roles.has("entry") && (["clue", "group", "subject", "aside"] as const).some((role) => roles.has(role));
}

export function isNumberedHeading(text: string): boolean {
  return /^[\dA-Z]/.test(NUMBERED_HEADING.exec(text)?.[1] ?? "");
}

export function isHeading(text: string): boolean {
  return text.startsWith("#") || text.endsWith(":");
}

/** `[Animals]` and `Week 1` are headings too, unless half the list is written like that. */
export function isSection(text: string): boolean {
  return /^\[[^[\]]+\]$/.test(text) || isNumberedHeading(text);
}

/** Whether a name that was typed means this one, whatever its case, accents and spaces. */
export function sameName(typed: string, name: string): boolean {
  const [first, second] = [typed, name].map((text) => plain(text, "en").replace(/[\s_:]/g, ""));
  return first === second;
}

/** Where a choice by name, or by number from 1, stands among some names. -1 if it is neither. */
export function indexOfChoice(typed: string, names: readonly string[]): number {
  const exact = names.indexOf(typed);
  const named = exact >= 0 ? exact : names.findIndex((name) => sameName(typed, name));
  return named < 0 && /^\d+$/.test(typed) && Number(typed) <= names.length ? Number(typed) - 1 : named;
}
