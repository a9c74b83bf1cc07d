// A map in Braille characters, each of which has two columns of four dots.
import {
  ALL_CAPITALS,
  type Frame,
  frameAround,
  frameOf,
  type Outline,
  outlinesIn,
  type Point,
  positionOf,
  type Size,
} from "./frame.ts";
import { labelsAround, type Lettering } from "./map-labels.ts";
import type { Place } from "./place.ts";

export interface TextCell {
  readonly text: string;
  /** `country`, `marker` and `name` belong to a state that is filled. */
  readonly kind: "land" | "country" | "marker" | "name" | "neighbour";
}

const BLANK_BRAILLE = 0x2800;
/** The bit of each dot in a Braille character, row by row. On screen the dots are about as far apart each way. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
] as const;
const BRAILLE = { width: 2, height: DOT_BITS.length };
const LETTERING: Lettering = { widthOf: (text) => text.length, lineHeight: 1, dotSize: () => 1, space: 1 };

/**
 * A state, filled, among the outlines of its neighbours, with names from the atlas if that has any.
 * `undefined` for an unknown state, or where there is no room at all.
 */
export function mapAsText(code: string, atlas: readonly Place[], size: Size): TextCell[][] | undefined {
  const capital = positionOf(code);
  if (!capital || !(size.width >= 1 && size.height >= 1)) return undefined;
  const frame = frameAround(code, inDots(size));
  const cells = brailleOf(outlinesIn(frame, inDots(size)), code, size);

  const middleOfCell: Frame = (point) => {
    const { x, y } = frame(point);
    return { x: Math.floor(x / BRAILLE.width) + 0.5, y: Math.floor(y / BRAILLE.height) + 0.5 };
  };
  const write = (text: string, middle: Point, kind: TextCell["kind"]): void => {
    const row = cells[Math.floor(middle.y)]!;
    const start = Math.floor(middle.x - text.length / 2);
    for (const [index, letter] of text.split("").entries())
      if (row[start + index]) row[start + index] = { text: letter, kind };
  };
  const labels = labelsAround(code, atlas, middleOfCell, size, LETTERING);
  for (const { text, box, isOwn } of labels) write(` ${text} `, box, isOwn ? "name" : "neighbour");
  for (const { dot } of labels) write("●", dot, "neighbour");
  write("◉", middleOfCell(capital), "marker");
  return cells;
}

/** The whole world's coasts, with these states filled. One that is too small to show gets a dot. */
export function worldAsText(filled: readonly string[], size: Size): TextCell[][] {
  const frame = frameOf(ALL_CAPITALS, inDots(size));
  // At this size the borders would hide the coasts, so all land is one of two countries.
  const outlines = outlinesIn(frame, inDots(size)).map(({ code, rings }) => ({
    code: filled.includes(code) ? "filled" : "open",
    rings,
  }));
  const cells = brailleOf(outlines, "filled", size);
  for (const { x, y } of filled.flatMap((code) => positionOf(code) ?? []).map(frame)) {
    const row = cells[Math.floor(y / BRAILLE.height)]!;
    const column = Math.floor(x / BRAILLE.width);
    if (row[column]!.kind === "land") row[column] = { text: "•", kind: "country" };
  }
  return cells;
}

function inDots({ width, height }: Size): Size {
  return { width: width * BRAILLE.width, height: height * BRAILLE.height };
}

function brailleOf(outlines: readonly Outline[], filled: string, size: Size): TextCell[][] {
  const countries = countryOfEachDot(outlines, inDots(size));
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => brailleAt(countries, filled, { x, y })),
  );
}

/** Row by row, with "" for the sea. Along a row, a country lies between each odd crossing of its outline and the next. */
function countryOfEachDot(outlines: readonly Outline[], { width, height }: Size): string[][] {
  return Array.from({ length: height }, (_, y) => {
    const row = Array<string>(width).fill("");
    for (const { code, rings } of outlines) {
      const crossings = rings.flatMap((ring) => crossingsOf(ring, y + 0.5)).sort((first, second) => first - second);
      const columns = crossings.map((x) => Math.max(0, Math.round(x)));
      for (let index = 0; index < columns.length; index += 2) row.fill(code, columns[index], columns[index + 1]);
    }
    return row;
  });
}

/** Where a ring crosses the level line at `y`. */
function crossingsOf(ring: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = ring.at(-1)!;
  for (const to of ring) {
    if (from.y < y !== to.y < y) crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
    from = to;
  }
  return crossings;
}

/** A character has one colour, so where it shows some of the filled state it shows nothing else. */
function brailleAt(countries: readonly (readonly string[])[], filled: string, cell: Point): TextCell {
  let filledDots = 0;
  let lineDots = 0;
  for (const [down, bits] of DOT_BITS.entries()) {
    for (const [across, bit] of bits.entries()) {
      const x = cell.x * BRAILLE.width + across;
      const y = cell.y * BRAILLE.height + down;
      const here = countries[y]![x];
      if (here === filled) filledDots |= bit;
      else if (here !== (countries[y]![x + 1] ?? here) || here !== (countries[y + 1]?.[x] ?? here)) lineDots |= bit;
    }
  }
  const dots = filledDots || lineDots;
  // Some fonts draw the blank Braille character as eight rings, so a space stands for it.
  return { text: dots ? String.fromCodePoint(BLANK_BRAILLE + dots) : " ", kind: filledDots ? "country" : "land" };
}
