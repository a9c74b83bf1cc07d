import { eastAsianWidth } from "get-east-asian-width";
import { graphemes } from "./letters.ts";

const NO_COLUMN = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}\u1160-\u11ff]/u;
const EMOJI = /\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f/u;

/** How many columns of a terminal a text takes: two for 猫, none for a combining accent. */
export function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let columns = 0;
  for (const grapheme of graphemes(text)) {
    if (EMOJI.test(grapheme)) columns += 2;
    else for (const part of grapheme) columns += NO_COLUMN.test(part) ? 0 : eastAsianWidth(part.codePointAt(0)!);
  }
  return columns;
}
