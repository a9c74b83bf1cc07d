import * as Effect from "effect/Effect";
import { lazily } from "../../services/files.ts";
// JSON, and the arrays that a program gives: keys are columns, and the keys of several lists are their groups.
import { isDeeperThan } from "../../text/json.ts";
import { cleanText } from "../../text/letters.ts";
import { isPlainHeader, roleOf } from "../headers.ts";
import { BadJson, NestedTooDeep, type ReadOptions } from "../list.ts";
import { brief, COLOUR, type Findings, hasLetter, MAX_DEPTH, type Row, type Table } from "../table.ts";

type Fields = Readonly<Record<string, unknown>>;

interface Item {
  readonly value: unknown;
  readonly group: string | undefined;
}

/** A list may stand beside a few facts such as its title. More plain values than this are clues to their keys. */
const MAX_FACTS = 10;
/** Each row is as wide as there are keys, so further ones are passed over. */
const MAX_KEYS = 100;

/** An array or an object. A text that is neither is refused if it `isMeant` as JSON, and else gives nothing. */
export const parseJson = Effect.fnUntraced(function* (
  text: string,
  isMeant: boolean,
  { name: file }: ReadOptions,
): Effect.fn.Return<object | undefined, BadJson | NestedTooDeep> {
  if (!isMeant && !/^\s*\[/.test(text)) return undefined;
  if (isDeeperThan(MAX_DEPTH, text)) return isMeant ? yield* new NestedTooDeep({ file }) : undefined;
  const value: unknown = yield* Effect.orElseSucceed(
    Effect.try(() => JSON.parse(text)),
    () => undefined,
  );
  if (typeof value === "object" && value !== null) return value;
  if (!isMeant) return undefined;
  // Engines word their errors differently, and not all say where. Without the second parser the refusal is just vaguer.
  const finder = yield* Effect.orElseSucceed(
    lazily(() => import("./json-fault.ts")),
    () => undefined,
  );
  return yield* new BadJson({ file, fault: finder?.faultOf(text) });
});

export function tableOfJson(root: object, findings: Findings): Table {
  const unread = new Set<string>();
  const items = itemsIn(root, undefined, unread);
  const keys = new Set<string>();
  for (const { value } of items) {
    for (const key of isFields(value) ? Object.keys(value) : []) (keys.size < MAX_KEYS ? keys : unread).add(key);
  }
  for (const key of unread) if (!keys.has(key)) findings.passedOver.push({ _tag: "Column", name: brief(key) });
  const header = [...keys];
  // A string among objects belongs in their column of entries.
  const padding = Array<string>(Math.max(0, header.findIndex(namesEntry))).fill("");

  const rows: Row[] = [];
  items.forEach(({ value, group }, index) => {
    const cells = (isFields(value) ? header.map((key) => value[key]) : padding.concat(value as string)).map(cellOf);
    if (cells.some(Boolean)) rows.push({ line: index + 1, cells, group: group && brief(group) });
    else if (!isScalar(value))
      findings.skipped.push({ line: index + 1, text: outline(value), reason: { _tag: "NoText" } });
  });
  if (header.length > 0) return { layout: "data", header: header.map(cleanText), rows };
  return { layout: items.some(({ value }) => Array.isArray(value)) ? "typed" : "list", rows };
}

/** The items of an array, a map of word to clue, or the lists that an object wraps. Other keys go into `unread`. */
function itemsIn(holder: object, group: string | undefined, unread: Set<string>): Item[] {
  if (Array.isArray(holder)) return holder.flatMap((value) => itemOrSection(value, group, unread));
  // On an object of many keys, `Object.entries` takes several times as long.
  const pairs = Object.keys(holder).map((key) => [key, (holder as Fields)[key]] as const);
  const isOneRecord =
    pairs.every(([key, value]) => isScalar(value) && roleOf(key)) && pairs.some(([key]) => isPlainHeader(key));
  if (isOneRecord) return [{ value: holder, group }];

  const nested = pairs.filter((pair): pair is [string, object] => typeof pair[1] === "object" && pair[1] !== null);
  const named = nested.filter(([key]) => namesList(key));
  if (nested.length === 0 || (named.length === 0 && pairs.length - nested.length > MAX_FACTS)) {
    // A program may keep a set of words as keys that all have one value.
    const isSet = pairs.length > 1 && pairs.every(([, value]) => typeof value !== "string" && value === pairs[0]![1]);
    return pairs.map(([key, clue]) => ({ value: isSet ? key : hasLetter(key) ? { text: key, clue } : clue, group }));
  }
  const lists = new Map(named.length === 1 ? named : nested);
  for (const [key] of pairs) if (!lists.has(key)) unread.add(key);
  return [...lists].flatMap(([key, value]) => {
    if (!isRecord(value)) return itemsIn(value, lists.size > 1 ? key : group, unread);
    return { value: Object.keys(value).some(namesEntry) ? value : { text: key, ...value }, group };
  });
}

/** `{ "category": "Animals", "words": […] }` is a section, whose items are a group. */
function itemOrSection(value: unknown, group: string | undefined, unread: Set<string>): Item | Item[] {
  const pairs = isFields(value) ? Object.entries(value) : [];
  const list = pairs.find(([key, inner]) => Array.isArray(inner) && namesList(key));
  if (!list) return { value, group };
  const labels = pairs.filter(([key, label]) => typeof label === "string" && roleOf(key) !== "aside");
  const label = labels.find(([key]) => roleOf(key) === "group") ?? labels[0];
  return itemsIn(list[1] as unknown[], label ? String(label[1]) : group, unread);
}

/** Stands for an item without text in a message. */
function outline(value: unknown): string {
  return brief(isFields(value) ? `{${Object.keys(value).join(", ")}}` : Array.isArray(value) ? "[…]" : String(value));
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return cleanText(value.filter(isScalar).join(", "));
  return isScalar(value) ? cleanText(String(value).replace(COLOUR, "")) : "";
}

function namesEntry(key: string): boolean {
  return roleOf(key) === "entry";
}

function namesList(key: string): boolean {
  return /^(entries|items|list|cards|terms|vocabulary)$/i.test(key) || (isPlainHeader(key) && namesEntry(key));
}

/** One entry's fields, such as `{ "hint": "swims" }`, rather than a map of words. */
function isRecord(value: unknown): value is Fields {
  const pairs = isFields(value) ? Object.entries(value).slice(0, MAX_KEYS) : [];
  const known = pairs.filter(([key, inner]) => isScalar(inner) && (namesEntry(key) || roleOf(key) === "clue"));
  const holdsList = pairs.some(([key, inner]) => Array.isArray(inner) && namesList(key));
  return !holdsList && known.length > 0 && known.length >= pairs.length / 5;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}
