// JSON, and the arrays that a program gives: keys are columns, and the keys of several lists are their groups.
import * as Effect from "effect/Effect";
import { lazily } from "../../services/files.ts";
import { cleanText } from "../../text/letters.ts";
import { isPlainHeader, roleOf } from "../headers.ts";
import { BadJson, NestedTooDeep, type ReadOptions } from "../list.ts";
import { brief, COLOUR, type Findings, hasLetter, MAX_DEPTH, type Row, type Table } from "../table.ts";

type Fields = Readonly<Record<string, unknown>>;

/** Each row is as wide as there are keys, so further ones are passed over. */
const MAX_KEYS = 100;

/** An array or an object. A text that is neither is refused if it `isMeant` as JSON, and else gives nothing. */
export const parseJson = Effect.fnUntraced(function* (
  text: string,
  isMeant: boolean,
  { name: file }: ReadOptions,
): Effect.fn.Return<object | undefined, BadJson | NestedTooDeep> {
  if (!isMeant && !/^\s*\[/.test(text)) return undefined;
  if (isTooDeep(text)) return isMeant ? yield* new NestedTooDeep({ file }) : undefined;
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

function isTooDeep(text: string): boolean {
  let [depth, isInString] = [0, false];
  for (let at = 0; at < text.length && depth <= MAX_DEPTH; at++) {
    const mark = text[at];
    if (mark === "\\") at++;
    else if (mark === '"') isInString = !isInString;
    else if (!isInString) depth += mark === "[" || mark === "{" ? 1 : mark === "]" || mark === "}" ? -1 : 0;
  }
  return depth > MAX_DEPTH;
}

export function tableOfJson(root: object, findings: Findings): Table {
  const items: { value: unknown; group: string | undefined }[] = [];
  const otherKeys = new Set<string>();

  function addItem(value: unknown, group: string | undefined): void {
    // `{ "category": "Animals", "words": […] }` is a group.
    const key = isFields(value)
      ? Object.keys(value).find((each) => Array.isArray(value[each]) && namesList(each))
      : undefined;
    if (key === undefined) return void items.push({ value, group });
    const labels = Object.entries(value as Fields).filter(
      ([each, label]) => typeof label === "string" && roleOf(each) !== "aside",
    );
    const [, label = group] = labels.find(([each]) => roleOf(each) === "group") ?? labels[0] ?? [];
    add((value as Fields)[key], label as string | undefined);
  }

  function add(value: unknown, group: string | undefined): void {
    if (Array.isArray(value)) return value.forEach((item) => addItem(item, group));
    const pairs = Object.entries(value as Fields);
    if (
      pairs.length > 0 &&
      pairs.every(([key, inner]) => isScalar(inner) && roleOf(key)) &&
      pairs.some(([key]) => isPlainHeader(key))
    ) {
      return addItem(value, group);
    }
    const nested = pairs.filter(([, inner]) => typeof inner === "object" && inner !== null);
    const named = nested.filter(([key]) => namesList(key));
    const lists = named.length === 1 ? named : nested;
    // Beside a few facts about the list stands the list itself. Beside many clues, an array is just one more.
    const isMapWithStrays = pairs.length - nested.length > 10;
    const isMap = lists.length === 0 || (named.length === 0 && isMapWithStrays);
    for (const [key, inner] of isMap ? pairs : lists) {
      if (isMap) addItem(hasLetter(key) ? { text: key, clue: inner } : inner, group);
      else if (isRecord(inner)) addItem(Object.keys(inner).some(namesEntry) ? inner : { text: key, ...inner }, group);
      else add(inner, lists.length > 1 ? key : group);
    }
    const read = new Set(lists.map(([key]) => key));
    if (!isMap) for (const [key] of pairs) if (!read.has(key)) otherKeys.add(key);
  }

  add(root, undefined);
  const keys = new Set<string>();
  for (const { value } of items) {
    if (isFields(value))
      for (const key of Object.keys(value)) (keys.size < MAX_KEYS || keys.has(key) ? keys : otherKeys).add(key);
  }
  for (const key of otherKeys) findings.passedOver.push({ _tag: "Column", name: brief(key) });
  const header = [...keys];
  const entryAt = Math.max(0, header.findIndex(namesEntry));

  const rows: Row[] = [];
  items.forEach(({ value, group }, index) => {
    const values = isFields(value)
      ? header.map((key) => value[key])
      : Array.isArray(value)
        ? value
        : [...Array(entryAt), value];
    const cells = values.map(cellOf);
    if (cells.some(Boolean)) rows.push({ line: index + 1, cells, group: group && brief(group) });
    else if (!isScalar(value)) {
      const text = isFields(value)
        ? `{${Object.keys(value).join(", ")}}`
        : Array.isArray(value)
          ? "[…]"
          : String(value);
      findings.skipped.push({ line: index + 1, text: brief(text), reason: { _tag: "NoText" } });
    }
  });
  if (header.length > 0) return { layout: "data", header: header.map(cleanText), rows };
  return { layout: items.some(({ value }) => Array.isArray(value)) ? "typed" : "list", rows };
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
  const keys = isFields(value) ? Object.keys(value).slice(0, MAX_KEYS) : [];
  const known = keys.filter((key) => namesEntry(key) || roleOf(key) === "clue" || namesList(key));
  return known.length > 0 && known.length >= keys.length / 5;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}
