// What JSON, YAML and a program's array hold: keys are columns, and the keys of several lists are their groups.
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import { cleanText } from "../../text/letters.ts";
import { brief, type Findings, type Parser, withoutColours } from "../findings.ts";
import { asGroup, subgroup } from "../groups.ts";
import { MAX_DEPTH, NestedTooDeep } from "../list.ts";
import { isWordHeader, roleOf } from "../tables/names.ts";
import { readTable } from "../tables/read-table.ts";
import { hasLetter, type Row } from "../tables/table.ts";

type Fields = Readonly<Record<string, unknown>>;

interface Item {
  readonly value: unknown;
  readonly group: string | undefined;
}

/** A list may stand beside a few facts such as its title. More plain values than this are clues to their keys. */
const MAX_FACTS = 10;
/** Each row is as wide as there are keys, so further ones are passed over. */
const MAX_KEYS = 100;

/** An object holds a key once, so a parser tells a repeat from the first by a number that is never shown. */
export function repeatedKey(key: string, number: number): string {
  return `${key}\0${number}`;
}

function nameOfKey(key: string): string {
  return key.includes("\0") ? key.slice(0, key.indexOf("\0")) : key;
}

export const readData: Parser<object> = Effect.fnUntraced(function* (root, options, findings) {
  if (isDeeperThan(MAX_DEPTH, root)) return yield* new NestedTooDeep({ file: options.name });
  const unread = new Set<string>();
  const items = itemsIn(root, undefined, unread);
  const { header, rows } = tableOf(items, unread, findings);
  if (header.length > 0) return yield* readTable({ origin: "data", header, rows }, options, findings);
  // Arrays within the array are rows, which may have a header as any table does.
  const hasRows = items.some(({ value }) => Array.isArray(value));
  if (hasRows) return yield* readTable({ origin: "typed", rows }, options, findings);
  return rows.map(({ line, cells, group }) => ({ line, text: cells[0]!, group }));
});

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

function tableOf(items: readonly Item[], unread: Set<string>, findings: Findings): { header: string[]; rows: Row[] } {
  const keys = new Set<string>();
  for (const { value } of items) {
    for (const key of Predicate.isObject(value) ? Object.keys(value) : [])
      (keys.size < MAX_KEYS ? keys : unread).add(key);
  }
  for (const key of unread)
    if (!keys.has(key)) findings.passedOver.push({ _tag: "Column", name: brief(nameOfKey(key)) });
  const header = [...keys];
  // A string among objects belongs in their column of entries.
  const padding = Array<unknown>(Math.max(0, header.findIndex(namesEntry))).fill("");

  const rows: Row[] = [];
  items.forEach(({ value, group }, index) => {
    const cells = (Predicate.isObject(value) ? header.map((key) => value[key]) : padding.concat(value)).map(cellOf);
    if (cells.some(Boolean)) rows.push({ line: index + 1, cells, group });
    else if (!isScalar(value))
      findings.skipped.push({ line: index + 1, text: outline(value), reason: { _tag: "NoText" } });
  });
  return { header: header.map((key) => cleanText(nameOfKey(key))), rows };
}

/** The items of an array, a map of word to clue, or the lists that an object wraps. Other keys go into `unread`. */
function itemsIn(holder: object, group: string | undefined, unread: Set<string>): Item[] {
  if (Array.isArray(holder)) return itemsInArray(holder, group, unread);
  const pairs = Object.keys(holder).map((key) => [nameOfKey(key), (holder as Fields)[key]] as const);
  const isOneRecord =
    pairs.every(([key, value]) => isScalar(value) && roleOf(key)) && pairs.some(([key]) => isWordHeader(key));
  if (isOneRecord) return [{ value: holder, group }];

  const nested = pairs.filter((pair): pair is [string, object] => typeof pair[1] === "object" && pair[1] !== null);
  const named = nested.filter(([key]) => namesList(key));
  if (nested.length === 0 || (named.length === 0 && pairs.length - nested.length > MAX_FACTS)) {
    // A program may keep a set of words as keys that all have one value.
    const isSet = pairs.length > 1 && pairs.every(([, value]) => typeof value !== "string" && value === pairs[0]![1]);
    return pairs.map(([key, clue]) => ({ value: isSet ? key : hasLetter(key) ? { text: key, clue } : clue, group }));
  }
  // Beside arrays, an object without one holds settings.
  const withArrays = nested.filter(([, value]) => holdsArray(value));
  const beside = withArrays.length > 0 ? nested.filter(([, value]) => holdsArray(value) || isRecord(value)) : nested;
  const lists = named.length === 1 ? named : beside;
  const read = new Set(lists.map(([key]) => key));
  for (const [key] of pairs) if (!read.has(key)) unread.add(key);
  return lists.flatMap(([key, value]) => {
    if (!isRecord(value)) return itemsIn(value, lists.length > 1 ? subgroup(group, asGroup(key)) : group, unread);
    return { value: Object.keys(value).some(namesEntry) ? value : { text: key, ...value }, group };
  });
}

/** Objects of one key each, as YAML's `- otter: swims`, are a word and its clue, unless most have the same key. */
function itemsInArray(values: readonly unknown[], group: string | undefined, unread: Set<string>): Item[] {
  const keys = values.map((value) =>
    Predicate.isObject(value) && Object.keys(value).length === 1 ? Object.keys(value)[0] : undefined,
  );
  const loneKeys = keys.filter((key) => key !== undefined);
  const areWords =
    new Set(loneKeys).size > loneKeys.length / 2 && !loneKeys.every((key) => roleOf(key) ?? namesList(key));
  return values.flatMap((value, index) => {
    const key = keys[index];
    if (key === undefined || !areWords || values.length === 1) return itemOrSection(value, group, unread);
    const inner = (value as Fields)[key];
    return Array.isArray(inner)
      ? itemsInArray(inner, subgroup(group, asGroup(key)), unread)
      : itemsIn(value as Fields, group, unread);
  });
}

/** The arrays among one entry's fields do not count. */
function holdsArray(value: unknown): boolean {
  return (
    Array.isArray(value) || (Predicate.isObject(value) && !isRecord(value) && Object.values(value).some(holdsArray))
  );
}

/** `{ "category": "Animals", "words": […] }` is a section, whose items are a group. */
function itemOrSection(value: unknown, group: string | undefined, unread: Set<string>): Item | Item[] {
  const pairs = Predicate.isObject(value) ? Object.entries(value) : [];
  const list = pairs.find(([key, inner]) => Array.isArray(inner) && namesList(key));
  if (!list) return { value, group };
  const labels = pairs.filter(([key, label]) => typeof label === "string" && roleOf(key) !== "aside");
  const label = labels.find(([key]) => roleOf(key) === "group") ?? labels[0];
  return itemsIn(list[1] as unknown[], subgroup(group, label && asGroup(String(label[1]))), unread);
}

/** Stands for an item without text in a message. */
function outline(value: unknown): string {
  return brief(
    Predicate.isObject(value) ? `{${Object.keys(value).join(", ")}}` : Array.isArray(value) ? "[…]" : String(value),
  );
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return cleanText(value.filter(isScalar).join(", "));
  return isScalar(value) ? cleanText(withoutColours(String(value))) : "";
}

function namesEntry(key: string): boolean {
  return roleOf(key) === "entry";
}

function namesList(key: string): boolean {
  return /^(entries|items|list|cards|terms|vocabulary)$/i.test(key) || isWordHeader(key.replace(/_?list$|^\w+_/i, ""));
}

/** One entry's fields, such as `{ "hint": "swims" }`, rather than a map of words. */
function isRecord(value: unknown): value is Fields {
  const pairs = Predicate.isObject(value) ? Object.entries(value).slice(0, MAX_KEYS) : [];
  const known = pairs.filter(([key, inner]) => isScalar(inner) && (namesEntry(key) || roleOf(key) === "clue"));
  const holdsList = pairs.some(([key, inner]) => Array.isArray(inner) && namesList(key));
  return !holdsList && known.length > 0 && known.length >= pairs.length / 5;
}

function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}
