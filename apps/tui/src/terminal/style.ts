/** Colours are numbers in the palette of 256, whose upper part is the same in every theme. */
export interface Style {
  readonly colour?: number;
  readonly background?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

// These must read on light and dark terminals, so text is a mid-tone, and a background always sets the text's colour too.
export const STRONG: Style = { bold: true };
export const QUIET: Style = { colour: 244 };
export const ACCENT: Style = { colour: 32, bold: true };
export const GOOD: Style = { colour: 29, bold: true };
export const BAD: Style = { colour: 167, bold: true };
export const CHOSEN: Style = { colour: 25, background: 231, bold: true, inverse: true };
export const NOTICE: Style = { colour: 220, background: 16, inverse: true };

const HIGHLIGHTERS = [157, 218, 153, 223, 183, 123, 216, 192, 147, 225, 115, 187];
const FESTIVE = [167, 172, 34, 37, 33, 134];

/** Black on one of twelve pastels. */
export function highlighter(index: number): Style {
  return { colour: 16, background: HIGHLIGHTERS[index % HIGHLIGHTERS.length]! };
}

/** The line over a word: a highlighter if the player found it, and else a bolder colour. */
export function strokeStyle(index: number, isFound: boolean): Style {
  return isFound ? highlighter(index) : { ...festive(index), inverse: true };
}

/** One of six bright colours, for balloons and confetti. */
export function festive(index: number): Style {
  return { colour: FESTIVE[index % FESTIVE.length]! };
}
