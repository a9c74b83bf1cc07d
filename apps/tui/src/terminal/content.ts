// From styled lines to the content of a blessed box. No box parses tags, so `{bold}` in a word list stays as it is.
import { stripVTControlCharacters } from "node:util";
import { displayWidth, graphemes } from "@wordnook/core/text";
import type { Widgets } from "blessed";
import { printable } from "../platform/output.ts";
import { blessed } from "./blessed.ts";
import { space, type Span, type StyledLine } from "./lines.ts";
import type { Style } from "./style.ts";

/** Hebrew and Arabic words, with the spaces and hyphens between them. */
const RIGHT_TO_LEFT = /[\u0590-\u06ff]+(?:[ ,-]+[\u0590-\u06ff]+)*/g;
/** An emoji, with its skin tone, the rest of its flag or keycap, and others that are joined to it. */
const EMOJI =
  /(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f)(?:\p{Emoji_Modifier}|\p{Regional_Indicator}|\u20e3|[\u{e0020}-\u{e007f}]|\u200d\p{Emoji}\ufe0f?)*/gu;
/** Characters that add to a string's length without filling a column of their own. */
const WIDTHLESS = /[\p{M}\p{Cf}\u{10000}-\u{10ffff}]/gu;

export const HAS_COLOUR = !process.env.NO_COLOR;

/** The lines with the escape codes of their styles. Nothing in their text can steer the terminal. */
export function contentOf(lines: readonly StyledLine[]): string {
  return lines.map((line) => line.map(spanContent).join("")).join("\n");
}

function spanContent({ text, style }: Span): string {
  const shown = printable(text)
    .replaceAll("\n", " ")
    .replace(RIGHT_TO_LEFT, (run) => graphemes(run).toReversed().join(""))
    .replace(EMOJI, (emoji) => emoji + space(displayWidth(emoji) - blessed.unicode.strWidth(emoji)).text);
  const codes = style && shown && codesOf(style);
  return codes ? `\x1b[${codes}m${shown}\x1b[m` : shown;
}

function codesOf({ colour, background, bold, underline, inverse }: Style): string {
  const colours = HAS_COLOUR ? [colour && `38;5;${colour}`, background && `48;5;${background}`] : [];
  return [bold && 1, underline && 4, inverse && 7, ...colours].filter(Boolean).join(";");
}

/** blessed cuts a line by its length, so a box needs this many spare columns to show Thai, Hindi or an emoji whole. */
export function slackFor(content: string): number {
  return content.split("\n").reduce((most, line) => Math.max(most, line.match(WIDTHLESS)?.length ?? 0), 0);
}

/**
 * blessed takes an emoji for one column where a terminal gives it two, which shifts the rest of its row. So `contentOf`
 * leaves a column free after it, and this draws such rows once more, with each emoji sent to its own place.
 */
export function redrawEmoji(screen: Widgets.Screen): void {
  const { program } = screen;
  const rows = screen.screenshot(0, program.cols, 0, program.rows).split("\n");
  for (const [y, row] of rows.entries()) {
    const text = stripVTControlCharacters(row);
    const emojis = [...text.matchAll(EMOJI)];
    if (emojis.length === 0) continue;
    program.cup(y, 0);
    program.echo(row.replace(EMOJI, (emoji) => space(blessed.unicode.strWidth(emoji)).text));
    for (const { 0: emoji, index } of emojis) {
      program.cup(y, blessed.unicode.strWidth(text.slice(0, index)));
      program.echo(emoji);
    }
  }
}
