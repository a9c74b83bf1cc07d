// A text on its way to a terminal or a page.
import stringWidth from "fast-string-width";
import { graphemes } from "./letters.ts";

/** How many columns of a terminal a text takes: two for 猫, none for a combining accent or Persian's non-joiner. */
export function displayWidth(text: string): number {
  // Terminals give a column of its own to a vowel sign that stands beside its letter, as in Hindi.
  const spacingMarks = text.match(/\p{Mc}/gu)?.length ?? 0;
  return stringWidth(text.replaceAll("\u200c", "")) + spacingMarks;
}

/** Whether a clue is only a picture: one to three emoji. Such a clue is drawn large. */
export function isPicture(text: string): boolean {
  const parts = graphemes(text.replaceAll(" ", ""));
  return (
    parts.length > 0 &&
    parts.length <= 3 &&
    parts.every((part) => /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(part))
  );
}

/** Makes a text safe as the content or a quoted attribute of an HTML or SVG element. */
export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}
