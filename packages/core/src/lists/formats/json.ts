// JSON, and JSON Lines, which has a value on each line.
import { parse } from "@humanwhocodes/momoa";
import * as Effect from "effect/Effect";
import { isDeeperThan } from "../../text/json.ts";
import { brief, endingOf, type Parser } from "../findings.ts";
import { BadJson, type JsonFault, MAX_DEPTH, NestedTooDeep } from "../list.ts";
import { readData, repeatedKey } from "./data.ts";

/** A brace, or a string and the colon that makes it a key. */
const TOKEN = /[{}]|"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g;

export const read: Parser = Effect.fnUntraced(function* (text, options, findings) {
  const file = options.name;
  if (isDeeperThan(MAX_DEPTH, text)) return yield* new NestedTooDeep({ file });
  const lines = text.split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim());
  const hasLines = /^(jsonl|ndjson)$/.test(endingOf(file)) || (filled.length > 1 && parsed(filled[0]!) !== undefined);
  const values = (hasLines ? filled : [text]).map(parsed);

  const broken = values.indexOf(undefined);
  if (broken >= 0) {
    const before = hasLines ? "\n".repeat(lines.indexOf(filled[broken]!)) : "";
    return yield* new BadJson({ file, fault: faultOf(before + (hasLines ? filled[broken] : text)) });
  }
  // Lines that are arrays are a list each, unless they are pairs of entry and clue or a column is asked for.
  const areLists =
    hasLines && !options.column && values.every(Array.isArray) && values.some(({ length }) => length !== 2);
  const root = areLists ? Object.fromEntries(values.map((list, at) => [at + 1, list])) : hasLines ? values : values[0];
  return yield* typeof root === "object" && root !== null ? readData(root, options, findings) : new BadJson({ file });
});

/** Nothing if the text is not JSON. */
function parsed(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const marked = withRepeatsMarked(text);
    return marked === text ? value : JSON.parse(marked);
  } catch {
    return undefined;
  }
}

/** `JSON.parse` keeps only the last of two equal keys, and would lose an entry in silence. */
function withRepeatsMarked(json: string): string {
  const keys: Set<string>[] = [];
  return json.replace(TOKEN, (token, key: string, colon: string | undefined, at: number) => {
    if (token === "{") keys.push(new Set());
    else if (token === "}") keys.pop();
    else if (colon && keys.at(-1)!.has(key)) return `${JSON.stringify(repeatedKey(JSON.parse(`"${key}"`), at))}:`;
    else if (colon) keys.at(-1)!.add(key);
    return token;
  });
}

/** Engines word their errors differently, and not all say where, so a second parser finds the place. */
function faultOf(text: string): JsonFault | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    const { line = 1, offset = 0 } = error as { line?: number; offset?: number };
    const [before, after] = [text.slice(0, offset).trimEnd(), text.slice(offset, offset + 20)];
    const cause = causeOf(before, after, text.slice(offset + 1).trim() === "");
    // The comma that is missing or too much stands before the place where the parser stumbles.
    const isAtComma = cause === "extraComma" || cause === "missingComma";
    return { line: isAtComma ? before.split(/\r\n?|\n/).length : line, cause, text: brief(after.split(/[\r\n]/)[0]!) };
  }
}

function causeOf(before: string, after: string, isLast: boolean): JsonFault["cause"] {
  if (before.endsWith(",") && /^[\]},]/.test(after)) return "extraComma";
  if (/^['“”„‘\p{L}]/u.test(after) && /[[{,:]$/.test(before)) return "quotes";
  if (/["\]}\d]$/.test(before) && /^["[{]/.test(after)) return "missingComma";
  return /^[\r\n]/.test(after) || (isLast && !/^[\]}]/.test(after)) ? "unclosed" : "unexpected";
}
