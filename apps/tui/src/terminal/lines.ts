// What screens are made of: lines of styled text, and the few ways to arrange them.
import { displayWidth, graphemes } from "@wordnook/core/text";
import { wrap as wrapText } from "./columns.ts";
import type { Input } from "./input.ts";
import type { Style } from "./style.ts";

export interface Span {
  readonly text: string;
  readonly style?: Style | undefined;
  /** What a click on it stands for. */
  readonly press?: Input | undefined;
  /** The terminal's cursor shows at its start. */
  readonly isCaret?: boolean;
}

export type Line = readonly Span[];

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

export function blankLines(count: number): Line[] {
  return Array.from({ length: count }, () => []);
}

export function widthOf(line: Line): number {
  return line.reduce((sum, { text }) => sum + displayWidth(text), 0);
}

export function widest(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** Cuts a text that is too wide, and marks the cut. */
export function shortened(text: string, width: number): string {
  return displayWidth(text) <= width ? text : `${rowsOf(graphemes(text), width - 1, 0, displayWidth)[0]!.join("")}…`;
}

export function spanAt(line: Line, x: number): Span | undefined {
  let end = 0;
  return line.find(({ text }) => (end += displayWidth(text)) > x);
}

export function indent(lines: readonly Line[], by: number): Line[] {
  return lines.map((line) => [space(by), ...line]);
}

/** Centres the lines as one block. */
export function centre(lines: readonly Line[], width: number): Line[] {
  return indent(lines, Math.floor((width - widest(lines)) / 2));
}

export function centreEach(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => centre([line], width));
}

/** Sets blocks side by side. */
export function beside(blocks: readonly (readonly Line[])[], gap: number): Line[] {
  const widths = blocks.map(widest);
  return Array.from({ length: Math.max(0, ...blocks.map(({ length }) => length)) }, (_, y) =>
    blocks.flatMap(({ [y]: line = [] }, index) => [
      ...line,
      space(widths[index]! - widthOf(line) + (index < blocks.length - 1 ? gap : 0)),
    ]),
  );
}

/** Sets blocks one below the other, with an empty line between them as far as the height allows. */
export function stack(blocks: readonly (readonly Line[])[], height: number): Line[] {
  const filled = blocks.filter(({ length }) => length > 0);
  const spare = height - filled.flat().length;
  return filled.flatMap((block, index) => (index > 0 && index <= spare ? [[], ...block] : block));
}

/** Deals items into rows of at most `width`, keeping each item whole. */
export function rowsOf<Item>(
  items: readonly Item[],
  width: number,
  gap: number,
  size: (item: Item) => number,
): Item[][] {
  const rows: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += gap + size(item);
    if (used > width) {
      rows.push([]);
      used = size(item);
    }
    rows.at(-1)!.push(item);
  }
  return rows;
}

export function joined(items: readonly Line[], gap: number): Line {
  return items.flatMap((item, index) => (index > 0 ? [space(gap), ...item] : item));
}

export function flow(items: readonly Line[], width: number, gap: number): Line[] {
  return rowsOf(items, width, gap, widthOf).map((row) => joined(row, gap));
}

export function wrap(text: string, width: number, style?: Style): Line[] {
  return wrapText(text, width).map((row) => [{ text: row, style }]);
}

/** A wrapped and centred text. */
export function paragraph(text: string, width: number, style?: Style): Line[] {
  return centreEach(wrap(text, width, style), width);
}
