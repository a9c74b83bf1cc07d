// A page as plain data, in points from its top left corner. SVG and PDF only draw it.
import type { SvgPage } from "../../../engine/documents.ts";
import { isRightToLeft } from "../../../text/letters.ts";
import { type PlacedGlyph, shifted } from "./font.ts";
import type { TextStyle, Typeface } from "./typeface.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** One line, from the left end of its baseline. */
export interface Text extends Point, TextStyle {
  readonly kind: "text";
  readonly text: string;
  readonly width: number;
}

/** A row of a grid. The first letter is centred on `x`, and each next one `pitch` further right. */
export interface Letters extends Point, TextStyle {
  readonly kind: "letters";
  readonly letters: readonly (string | null)[];
  readonly pitch: number;
  readonly faint: boolean;
  /** Below 1 if the letters must be narrowed to stay in their cells. */
  readonly narrowing: number;
}

/** A line with round ends. Each step is `x, y`, or a Bézier curve's three points, all measured from the start. */
export interface Stroke extends Point {
  readonly kind: "stroke";
  readonly steps: readonly (readonly number[])[];
  readonly weight: number;
  readonly isDotted?: boolean;
}

export type Mark = Text | Letters | Stroke;

export interface Page extends Omit<SvgPage, "svg"> {
  readonly marks: readonly Mark[];
}

/** Marks that stay together on a page, measured from the band's own top left corner. */
export interface Band {
  readonly height: number;
  readonly marks: readonly Mark[];
}

/** How much ink a faint letter gets: enough to survive a photocopier. */
export const FAINT = 0.55;

/** From one dot of a dotted line to the next. */
export const DOT_PITCH = 4.5;

export const LEADING = 1.25;

export const HAIRLINE = 0.6;

export function text(typeface: Typeface, content: string, x: number, y: number, style: TextStyle): Text {
  const { size, bold = false, rightToLeft = isRightToLeft([content]) } = style;
  const width = typeface.widthOf(content, { size, bold, rightToLeft });
  return { kind: "text", text: content, x, y, width, size, bold, rightToLeft };
}

export function line(x: number, y: number, across: number, down: number, weight: number): Stroke {
  return { kind: "stroke", x, y, steps: [[across, down]], weight };
}

export function moved(marks: readonly Mark[], right: number, down: number): readonly Mark[] {
  if (right === 0 && down === 0) return marks;
  // Twice as fast as a spread, and each mark is moved several times.
  return marks.map((mark) => Object.assign({}, mark, { x: mark.x + right, y: mark.y + down }));
}

/** With left and right exchanged, for a page that is read from the right. A grid is never mirrored. */
export function mirrored({ height, marks }: Band, room: number): Band {
  const turn = (mark: Mark): Mark => {
    if (mark.kind !== "stroke") return mark.kind === "text" ? { ...mark, x: room - mark.x - mark.width } : mark;
    const steps = mark.steps.map((step) => step.map((offset, index) => (index % 2 === 0 ? -offset : offset)));
    return { ...mark, x: room - mark.x, steps };
  };
  return { height, marks: marks.map(turn) };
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
export function paragraph(typeface: Typeface, content: string, style: TextStyle, room: number): Band[] {
  const directed = { size: style.size, bold: style.bold, rightToLeft: isRightToLeft([content]) };
  return typeface.wrap(content, directed, room).map((part) => ({
    height: style.size * LEADING,
    marks: [text(typeface, part, 0, style.size, directed)],
  }));
}

/** Bands poured into pages of one height. */
export class Pour {
  readonly #pages: Band[][] = [[]];
  readonly #height: number;
  /** Tops each page after the first. */
  readonly #head: Band;

  constructor(height: number, head = gap(0)) {
    this.#height = height;
    this.#head = head;
  }

  /** The height that is left on this page. */
  get left(): number {
    return this.#height - heightOf(this.#pages.at(-1)!);
  }

  /** The height that a new page offers. */
  get whole(): number {
    return this.#height - this.#head.height;
  }

  /** A band for each page. */
  get pages(): Band[] {
    return this.#pages.map(stacked);
  }

  add(bands: readonly Band[]): this {
    for (const band of bands) {
      if (band.height <= this.left + 0.01) this.#pages.at(-1)!.push(band);
      else if (band.marks.length > 0) this.#pages.push([this.#head, band]);
    }
    return this;
  }
}

/** A mark's glyphs from left to right, before any narrowing. A line or cell with a letter that no font has gives none. */
export function glyphsOf(mark: Text | Letters, typeface: Typeface): readonly PlacedGlyph[] {
  if (mark.kind === "text") return typeface.shape(mark.text, mark).glyphs;
  const placed: PlacedGlyph[] = [];
  const pitch = mark.pitch / mark.narrowing / mark.size;
  mark.letters.forEach((letter, column) => {
    const { glyphs, width } = typeface.shape(letter ?? "", mark);
    for (const glyph of glyphs) placed.push(shifted(glyph, column * pitch - width / 2));
  });
  return placed;
}

/** A coordinate as a file holds it. A hundredth of a point is finer than any printer. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

/** A stroke's steps, measured from the page's corner. */
export function pointsOf({ x, y, steps }: Stroke): number[][] {
  return steps.map((step) => step.map((offset, index) => rounded(offset + (index % 2 === 0 ? x : y))));
}
