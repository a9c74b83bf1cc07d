// Bands of text, one below the other, and how they fill pages.
import { isRightToLeft } from "../../text/letters.ts";
import type { TextStyle } from "../fonts/typeface.ts";
import { type Band, line, type Mark, mirrored, moved, text } from "./marks.ts";
import type { Setting } from "./setting.ts";

/** From one line to the next, in font sizes. */
export const LEADING = 1.25;

export function gap(height: number): Band {
  return { height, marks: [] };
}

export function heightOf(bands: readonly Band[]): number {
  return bands.reduce((sum, { height }) => sum + height, 0);
}

/** Bands one below the other, as one. */
export function stacked(bands: readonly Band[]): Band {
  let height = 0;
  const marks: Mark[] = [];
  for (const band of bands) {
    if (band.marks.length > 0) marks.push({ kind: "group", x: 0, y: height, marks: band.marks });
    height += band.height;
  }
  return { height, marks };
}

/** Bands are set from the left, and turned here for a page that is read from the right. */
export function directed({ rightToLeft, room }: Setting, bands: readonly Band[]): readonly Band[] {
  if (!rightToLeft) return bands;
  return bands.map(({ height, marks }) => ({ height, marks: marks.map((mark) => mirrored(mark, room)) }));
}

/** A band for each line, so that a text of any length can run on to the next page. */
export function paragraph(setting: Setting, content: string, style: TextStyle, room = setting.room): Band[] {
  const { typeface } = setting;
  const whole = { size: style.size, bold: style.bold, rightToLeft: isRightToLeft([content]) };
  return typeface.wrap(content, whole, room).map((part) => ({
    height: style.size * LEADING,
    marks: [text(typeface, part, 0, style.size, whole)],
  }));
}

/** The same with each line in the middle of the room. */
export function centred(setting: Setting, content: string, style: TextStyle, room = setting.room): Band[] {
  return paragraph(setting, content, style, room).map((band) => ({
    height: band.height,
    marks: moved(band.marks, (setting.room - widthOf(band)) / 2, 0),
  }));
}

/** Of one line of a paragraph. */
export function widthOf({ marks: [first] }: Band): number {
  return first?.kind === "text" ? first.width : 0;
}

export function doubleRule(room: number): Band {
  return { height: 12, marks: [line(0, 3, room, 0, 2.4), line(0, 7, room, 0)] };
}

/** Fills pages of one height with bands, and starts a new page for a band that does not fit. */
export class PageFiller {
  readonly #pages: Band[][] = [[]];
  readonly #height: number;
  /** Tops each page after the first. */
  readonly #head: () => Band;

  constructor(height: number, head = (): Band => gap(0)) {
    this.#height = height;
    this.#head = head;
  }

  /** The height that is left on this page. */
  get left(): number {
    return this.#height - heightOf(this.#pages.at(-1)!);
  }

  /** The height that a new page offers. */
  get whole(): number {
    return this.#height - this.#head().height;
  }

  /** A band for each page. */
  get pages(): Band[] {
    return this.#pages.map(stacked);
  }

  add(bands: readonly Band[]): this {
    for (const band of bands) {
      if (band.height <= this.left + 0.01) this.#pages.at(-1)!.push(band);
      else if (band.marks.length > 0) this.#pages.push([this.#head(), band]);
    }
    return this;
  }
}

/** The size of running text, in points. */
export function textSize({ scale }: Setting): number {
  return Math.max(scale.body, 12);
}
