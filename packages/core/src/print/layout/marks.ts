// A page as plain data, in points from its top left corner. SVG and PDF only draw it.
import { isRightToLeft } from "../../text/letters.ts";
import type { Shaped } from "../fonts/font.ts";
import type { TextStyle, Typeface } from "../fonts/typeface.ts";
import type { PageFacts } from "../host.ts";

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

/** Letters in square cells of `pitch` points. The first is centred on `x`, and has its baseline at `y`. */
export interface LetterGrid extends Point, TextStyle {
  readonly kind: "grid";
  readonly rows: readonly (readonly (string | null)[])[];
  readonly pitch: number;
  readonly faint?: boolean;
}

/** A line with round ends. Each step is `x, y`, or a Bézier curve's three points, all measured from the start. */
export interface Stroke extends Point {
  readonly kind: "stroke";
  readonly steps: readonly (readonly number[])[];
  readonly weight: number;
  readonly isDotted?: boolean;
}

/** Marks that are measured from a corner of their own. */
interface Group extends Point {
  readonly kind: "group";
  readonly marks: readonly Mark[];
}

export type Mark = Text | LetterGrid | Stroke | Group;

export interface Page extends PageFacts {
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

/** The thinnest line that a print-on-demand service takes. */
export const HAIRLINE = 0.75;

/** How much of its cell's width a letter may fill. A wider one is narrowed, so that letters never touch. */
export const LETTER_ROOM = 0.85;

/** How far below its cell's centre a letter's baseline lies, in font sizes, so that the letter looks centred. */
const DROP = { tall: 0.365, short: 0.28 };
const TALL = /[\p{Lu}\d\p{sc=Thai}\u2e80-\ud7ff]/u;

/** How far a Bézier curve's handles reach to draw a quarter circle, in radii. */
const HANDLE = 0.5523;

export function text(typeface: Typeface, content: string, x: number, y: number, style: TextStyle): Text {
  const { size, bold = false, rightToLeft = isRightToLeft([content]) } = style;
  const width = typeface.widthOf(content, { size, bold, rightToLeft });
  return { kind: "text", text: content, x, y, width, size, bold, rightToLeft };
}

/** `corner` is the top left of the first cell. */
export function letterGrid(
  rows: LetterGrid["rows"],
  corner: Point,
  style: Pick<LetterGrid, "pitch" | "size" | "bold">,
): LetterGrid {
  const isTall = rows.some((letters) => letters.some((letter) => letter && TALL.test(letter)));
  const y = corner.y + style.pitch / 2 + style.size * DROP[isTall ? "tall" : "short"];
  return { kind: "grid", rows, x: corner.x + style.pitch / 2, y, ...style };
}

/** A text that starts at `left`, and is narrowed to a share of its width. */
export interface Fitted {
  readonly shaped: Shaped;
  readonly left: number;
  readonly narrowing: number;
}

/** Fits each of a grid's letters into its cell. `left` is measured from the cell's centre. */
export function fitterFor(grid: LetterGrid, typeface: Typeface): (letter: string) => Fitted {
  const known = new Map<string, Fitted>();
  return (letter) => {
    if (!known.has(letter)) {
      const shaped = typeface.shape(letter, grid);
      const width = shaped.width * grid.size;
      const narrowing = Math.min(1, Math.floor((100 * LETTER_ROOM * grid.pitch) / width) / 100);
      known.set(letter, { shaped, narrowing, left: (-width * narrowing) / 2 });
    }
    return known.get(letter)!;
  };
}

export function line(x: number, y: number, across: number, down: number, weight = HAIRLINE): Stroke {
  return { kind: "stroke", x, y, steps: [[across, down]], weight };
}

export function box(x: number, y: number, width: number, height: number, weight = HAIRLINE): Stroke {
  // prettier-ignore
  return { kind: "stroke", x, y, weight, steps: [[width, 0], [width, height], [0, height], [0, 0]] };
}

/** Two half circles around two centres, and the straight sides between them. With one centre it is a circle. */
export function loop(from: Point, to: Point, radius: number, weight = HAIRLINE): Stroke {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const cosine = length === 0 ? 1 : (to.x - from.x) / length;
  const sine = length === 0 ? 0 : (to.y - from.y) / length;
  const handle = HANDLE * radius;
  const at = (along: number, aside: number): number[] => [along * cosine - aside * sine, along * sine + aside * cosine];
  const steps = [
    at(length, 0),
    [...at(length + handle, 0), ...at(length + radius, radius - handle), ...at(length + radius, radius)],
    [...at(length + radius, radius + handle), ...at(length + handle, 2 * radius), ...at(length, 2 * radius)],
    at(0, 2 * radius),
    [...at(-handle, 2 * radius), ...at(-radius, radius + handle), ...at(-radius, radius)],
    [...at(-radius, radius - handle), ...at(-handle, 0), ...at(0, 0)],
  ];
  return { kind: "stroke", x: from.x + radius * sine, y: from.y - radius * cosine, weight, steps };
}

export function moved(marks: readonly Mark[], right: number, down: number): readonly Mark[] {
  return right === 0 && down === 0 ? marks : [{ kind: "group", x: right, y: down, marks }];
}

/** Visits all that is drawn, in order, each with its place on the page. */
export function eachMark(
  marks: readonly Mark[],
  visit: (mark: Exclude<Mark, Group>, x: number, y: number) => void,
  right = 0,
  down = 0,
): void {
  for (const mark of marks) {
    if (mark.kind === "group") eachMark(mark.marks, visit, right + mark.x, down + mark.y);
    else visit(mark, right + mark.x, down + mark.y);
  }
}

/** With left and right exchanged, for a page that is read from the right. */
export function mirrored(mark: Mark, room: number): Mark {
  if (mark.kind === "group") return { ...mark, x: -mark.x, marks: mark.marks.map((part) => mirrored(part, room)) };
  if (mark.kind === "text") return { ...mark, x: room - mark.x - mark.width };
  if (mark.kind === "grid") {
    const x = room - mark.x - (mark.rows[0]!.length - 1) * mark.pitch;
    return { ...mark, x, rows: mark.rows.map((letters) => letters.toReversed()) };
  }
  const steps = mark.steps.map((step) => step.map((offset, index) => (index % 2 === 0 ? -offset : offset)));
  return { ...mark, x: room - mark.x, steps };
}

/** A coordinate as a file holds it. A hundredth of a point is finer than any printer. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
