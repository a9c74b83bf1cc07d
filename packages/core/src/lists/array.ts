import { cleanText } from "../text/letters.ts";
import type { Draft } from "./draft.ts";
// An array of strings or of { text, clue }, from JSON or from a program.

/** `undefined` unless the text is JSON and holds an array. */
export function parseArray(text: string): readonly unknown[] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function readArray(items: readonly unknown[], draft: Draft): void {
  const otherKeys = new Set<string>();
  items.forEach((item, index) => {
    const isRecord = typeof item === "object" && item !== null && !Array.isArray(item);
    const { text, clue, ...rest } = (isRecord ? item : { text: item }) as Record<string, unknown>;
    const keys = Object.keys(rest);
    if (isScalar(text) && (cleanText(String(text)) || !clue))
      draft.add(index + 1, String(text), isScalar(clue) ? String(clue) : "");
    else
      draft.skip(index + 1, cleanText(isRecord ? `{${keys.join(", ")}}` : Array.isArray(item) ? "[…]" : String(item)), {
        _tag: "NoText",
      });
    for (const key of keys) otherKeys.add(key);
    if (clue && !isScalar(clue)) otherKeys.add("clue");
  });
  for (const key of otherKeys) draft.list.passedOver.push({ _tag: "Column", name: cleanText(key) });
}

function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}
