import { displayWidth, graphemes } from "@wordnook/core/text";
import { printable } from "../platform/output.ts";
import type { Line } from "./lines.ts";
import type { Style } from "./style.ts";

const CSI = "\x1b[";
/** Hebrew and Arabic words, with the spaces and hyphens between them. */
const RIGHT_TO_LEFT = /[\u0590-\u06ff]+(?:[ ,-]+[\u0590-\u06ff]+)*/g;

/** A line as the characters and escape codes that draw it over a row. Nothing in its text can steer the terminal. */
export function encodeLine(line: Line, hasColour: boolean): string {
  let encoded = `${CSI}2K`;
  let column = 1;
  for (const { text, style } of line) {
    const shown = printable(text)
      .replaceAll("\n", " ")
      .replace(RIGHT_TO_LEFT, (run) => graphemes(run).toReversed().join(""));
    const codes = style ? codesOf(style, hasColour) : "";
    encoded += codes ? `${CSI}${codes}m${shown}${CSI}m` : shown;
    column += displayWidth(text);
    // Terminals disagree on the width of many letters. Naming the column keeps what follows in its place.
    if (/[^ -~]/.test(text)) encoded += `${CSI}${column}G`;
  }
  return encoded;
}

function codesOf({ colour, background, bold, underline, inverse, strike }: Style, hasColour: boolean): string {
  const colours = hasColour ? [colour && `38;5;${colour}`, background && `48;5;${background}`] : [];
  return [bold && 1, underline && 4, inverse && 7, strike && 9, ...colours].filter(Boolean).join(";");
}
