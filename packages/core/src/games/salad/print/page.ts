// A page as plain data, in points from its top left corner. SVG and PDF only draw it.
import { type Font, textWidth, wrap } from "./measure.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** One line, from the left end of its baseline. It must not be drawn wider than `width`. */
export interface Text extends Point, Font {
  readonly kind: "text";
  readonly text: string;
  readonly width: number;
}

/** A row of a grid. The first letter is centred on `x`, and each next one `pitch` further right. */
export interface Letters extends Point {
  readonly kind: "letters";
  readonly letters: readonly (string | null)[];
  readonly pitch: number;
  readonly size: number;
  readonly faint?: boolean;
}

/** A line with round ends. Each step is `x, y`, or a Bézier curve's three points, all measured from the start. */
export interface Stroke extends Point {
  readonly kind: "stroke";
  readonly steps: readonly (readonly number[])[];
  readonly weight: number;
}

export type Mark = Text | Letters | Stroke;

export interface Page {
  readonly width: number;
  readonly height: number;
  /** What the page is, for someone who can't see it. */
  readonly label: string;
  readonly marks: readonly Mark[];
}

/** Marks that stay together on a page, measured from the band's own top left corner. */
export interface Band {
  readonly height: number;
  readonly marks: readonly Mark[];
}

/** From 0 for black to 1 for white: dark enough to survive a photocopier. */
export const FAINT = 0.5;

/** How much of its cell a letter may fill before it is narrowed. */
export const LETTER_ROOM = 0.92;

export const LEADING = 1.35;

export const HAIRLINE = 0.6;

export function text(content: string, x: number, y: number, font: Font): Text {
  return { kind: "text", text: content, x, y, width: textWidth(content, font), ...font };
}

export function line(x: number, y: number, across: number, down: number, weight: number): Stroke {
  return { kind: "stroke", x, y, steps: [[across, down]], weight };
}

export function moved(marks: readonly Mark[], right: number, down: number): Mark[] {
  return marks.map((mark) => ({ ...mark, x: mark.x + right, y: mark.y + down }));
}

export function gap(height: number): Band {
  return { height, marks: [] };
}

export function heightOf(bands: readonly Band[]): number {
  return bands.reduce((sum, { height }) => sum + height, 0);
}

/** Bands one below the other, as one. */
export function stacked(bands: readonly Band[]): Band {
  let height = 0;
  const marks = bands.flatMap((band) => {
    height += band.height;
    return moved(band.marks, 0, height - band.height);
  });
  return { height, marks };
}

/** A band for each line, so that a text of any length can run on to the next page. */
export function paragraph(content: string, font: Font, room: number): Band[] {
  return wrap(content, font, room).map((part) => ({
    height: font.size * LEADING,
    marks: [text(part, 0, font.size, font)],
  }));
}

/** A coordinate as a file holds it. A hundredth of a point is finer than any printer. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
