// YAML, which then goes the way of JSON.
import * as Effect from "effect/Effect";
import { defineMappingTag, FAILSAFE_SCHEMA, loadAll, nullCoreTag, YAMLException } from "js-yaml";
import { brief, type Parser } from "../findings.ts";
import { BadYaml, ListTooLarge, MAX_DEPTH, NestedTooDeep } from "../list.ts";
import { readText } from "../text.ts";
import { readData, repeatedKey } from "./data.ts";

/** Aliases may make a list this many times as long as its file, or else as long as a small one. */
const MAX_GROWTH = 10;
const SMALL_LIST = 100_000;

type Fields = Record<string, unknown>;

export const read: Parser = Effect.fnUntraced(function* (text, options, findings) {
  const file = options.name;
  let repeats = 0;
  const mapping = defineMappingTag<Fields>("tag:yaml.org,2002:map", {
    create: () => Object.create(null),
    addPair(fields, key, value) {
      if (typeof key === "object" && key !== null) return "a key is not a text";
      const name = String(key);
      fields[name in fields ? repeatedKey(name, ++repeats) : name] = value;
      return "";
    },
    // A repeated key is kept, so that it is reported as a repeated entry is.
    has: () => false,
    keys: Object.keys,
    get: (fields, key) => fields[String(key)],
    identify: () => false,
  });
  // This schema knows no numbers and no booleans, so that `007` and `true` stay as they were written.
  const schema = FAILSAFE_SCHEMA.withTags(mapping, nullCoreTag);

  const documents = yield* Effect.try({
    try: () => loadAll(text, { schema, maxDepth: MAX_DEPTH }).filter((value) => value !== null),
    catch: (cause) => {
      if (!(cause instanceof YAMLException)) return new BadYaml({ file, line: 1, text: "" });
      if (cause.reason.includes("maxDepth")) return new NestedTooDeep({ file });
      const line = cause.mark?.line ?? 0;
      return new BadYaml({ file, line: line + 1, text: brief(text.split(/\r\n?|\n/)[line] ?? "") });
    },
  });
  if (isLongerThan(Math.max(SMALL_LIST, MAX_GROWTH * text.length), documents)) return yield* new ListTooLarge({ file });
  const [only, ...others] = documents;
  // Lines without any of YAML's marks would be one long text.
  if (typeof only === "string" && others.length === 0) return yield* readText(text, options, findings);
  return yield* readData(only && others.length === 0 ? only : documents.flat(), options, findings);
});

/** Counts the values and their characters with every alias followed, and stops at the limit. */
function isLongerThan(limit: number, root: object): boolean {
  const pending: unknown[] = [root];
  let length = 0;
  while (pending.length > 0 && length <= limit) {
    const value = pending.pop();
    if (typeof value === "string") length += value.length;
    else if (typeof value === "object" && value !== null) {
      for (const inner of Object.values(value)) pending.push(inner);
      length += Array.isArray(value) ? value.length : Object.keys(value).join().length + 1;
    }
  }
  return length > limit;
}
