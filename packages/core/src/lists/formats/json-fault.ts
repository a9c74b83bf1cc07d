// Where and why a text is not JSON.
import { parse } from "@humanwhocodes/momoa";
import { brief } from "../findings.ts";
import type { JsonFault } from "../list.ts";

/** Nothing if the text is JSON after all. */
export function faultOf(text: string): JsonFault | undefined {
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
