// Lines of styled text, and the few ways in which a board arranges them.
import { displayWidth, graphemes } from "@wordnook/core/text";
import { packed, wrap as wrapText } from "./columns.ts";
import type { Input } from "./input.ts";
import type { Style } from "./style.ts";

export interface Span {
  readonly text: string;
  readonly style?: Style | undefined;
  /** The input that a click on this span sends. */
  readonly press?: Input | undefined;
  /** The terminal's cursor shows at the start of this span. */
  readonly isCaret?: boolean;
}

export type StyledLine = readonly Span[];

/** In columns and rows of the terminal. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function space(width: number): Span {
  return { text: " ".repeat(Math.max(0, width)) };
}

export function blankLines(count: number): StyledLine[] {
  return Array.from({ length: count }, () => []);
}

export function widthOf(line: StyledLine): number {
  return line.reduce((sum, { text }) => sum + displayWidth(text), 0);
}

export function widest(lines: readonly StyledLine[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** Cuts a text that is too wide, and marks the cut. */
export function shortened(text: string, width: number): string {
  return displayWidth(text) <= width ? text : `${packed(graphemes(text), width - 1, 0, displayWidth)[0]!.join("")}…`;
}

/** Pads each line at both ends to the width of the widest, so that they share one middle. */
export function centred(lines: readonly StyledLine[]): StyledLine[] {
  const width = widest(lines);
  return lines.map((line) => {
    const spare = width - widthOf(line);
    return [space(Math.floor(spare / 2)), ...line, space(Math.ceil(spare / 2))];
  });
}

/** Sets blocks side by side. */
export function beside(blocks: readonly (readonly StyledLine[])[], gap: number): StyledLine[] {
  const widths = blocks.map(widest);
  return Array.from({ length: Math.max(0, ...blocks.map(({ length }) => length)) }, (_, y) =>
    blocks.flatMap(({ [y]: line = [] }, index) => [
      ...line,
      space(widths[index]! - widthOf(line) + (index < blocks.length - 1 ? gap : 0)),
    ]),
  );
}

export function joined(items: readonly StyledLine[], gap: number): StyledLine {
  return items.flatMap((item, index) => (index > 0 ? [space(gap), ...item] : item));
}

export function flow(items: readonly StyledLine[], width: number, gap: number): StyledLine[] {
  return packed(items, width, gap, widthOf).map((row) => joined(row, gap));
}

export function wrap(text: string, width: number, style?: Style): StyledLine[] {
  return wrapText(text, width).map((row) => [{ text: row, style }]);
}

/** A wrapped and centred text. An empty text is one empty line. */
export function paragraph(text: string, width: number, style?: Style): StyledLine[] {
  return centred(wrap(text, width, style));
}
