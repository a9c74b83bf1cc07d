// Maps of land and dots, as SVG or in Braille characters. They have no borders, so they take no side on one.
import {
  coastsIn,
  type Frame,
  frameAround,
  frameOf,
  type Label,
  labelsAround,
  type Point,
  positionOf,
  type Size,
} from "./frame.ts";
import type { Place } from "./place.ts";

interface SvgLand extends Size {
  /** Path data. It runs on past the edges, so it fills a box of any shape. */
  readonly land: string;
}

export interface SvgMap extends SvgLand {
  readonly marker: Point;
  readonly fontSize: number;

  readonly labels: readonly Label[];
}

export interface SvgOverview extends SvgLand {
  /** In the order of the codes. */
  readonly dots: readonly Point[];
}

export interface TextCell {
  readonly text: string;
  readonly kind: "land" | "marker" | "name" | "neighbour";
}

const SVG_SIZE = { width: 400, height: 240 };
const OVERVIEW_SIZE = { width: 400, height: 340 };
const FONT_SIZE = 15;
/** The room that a letter takes at that size, on the generous side. */
const SVG_LETTER = { width: 8, height: 18 };

const BLANK_BRAILLE = 0x2800;
/** The bit of each dot in a Braille character, row by row. On screen the dots are about as far apart each way. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
] as const;
const BRAILLE = { width: 2, height: DOT_BITS.length };

/** A capital's part of the world, with names from the atlas if one is given. `undefined` for an unknown state. */
export function mapAsSvg(code: string, atlas: readonly Place[] = [], size: Size = SVG_SIZE): SvgMap | undefined {
  const capital = positionOf(code);
  if (!capital) return undefined;
  const frame = frameAround(capital, size);
  const { width, height } = SVG_LETTER;
  const inLetters = ({ x, y }: Point): Point => ({ x: x / width, y: y / height });
  const inUnits = ({ x, y }: Point): Point => ({ x: x * width, y: y * height });
  const room = { width: size.width / width, height: size.height / height };
  const labels = labelsAround(code, atlas, (point) => inLetters(frame(point)), room).map((label) => ({
    ...label,
    dot: inUnits(label.dot),
    middle: inUnits(label.middle),
  }));
  return { ...size, land: pathOf(frame, size), marker: frame(capital), fontSize: FONT_SIZE, labels };
}

/** The part of the world that holds these states' capitals. */
export function overviewAsSvg(codes: readonly string[]): SvgOverview {
  const capitals = codes.map((code) => positionOf(code)!);
  const frame = frameOf(capitals, OVERVIEW_SIZE);
  return { ...OVERVIEW_SIZE, land: pathOf(frame, OVERVIEW_SIZE), dots: capitals.map(frame) };
}

/** As `mapAsSvg`, in rows of characters. Also `undefined` where there is no room at all. */
export function mapAsText(code: string, atlas: readonly Place[], size: Size): TextCell[][] | undefined {
  const capital = positionOf(code);
  if (!capital || !(size.width >= 1 && size.height >= 1)) return undefined;
  const dots = { width: size.width * BRAILLE.width, height: size.height * BRAILLE.height };
  const frame = frameAround(capital, dots);
  const land = landDots(coastsIn(frame), dots);
  const cells = Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x): TextCell => ({ text: brailleAt(land, x, y), kind: "land" })),
  );

  const middleOfCell: Frame = (point) => {
    const { x, y } = frame(point);
    return { x: Math.floor(x / BRAILLE.width) + 0.5, y: Math.floor(y / BRAILLE.height) + 0.5 };
  };
  const write = (text: string, { x, y }: Point, kind: TextCell["kind"]): void => {
    const [row, start] = [cells[Math.floor(y)]!, Math.floor(x - text.length / 2)];
    for (const [index, letter] of text.split("").entries())
      if (row[start + index]) row[start + index] = { text: letter, kind };
  };
  const labels = labelsAround(code, atlas, middleOfCell, size);
  for (const { text, middle, isOwn } of labels) write(` ${text} `, middle, isOwn ? "name" : "neighbour");
  for (const { dot } of labels) write("●", dot, "neighbour");
  write("◉", middleOfCell(capital), "marker");
  return cells;
}

function pathOf(frame: Frame, { width, height }: Size): string {
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - width / 2) < 2 * width && Math.abs(y - height / 2) < 2 * height;
  return coastsIn(frame)
    .filter((coast) => coast.some(isNear))
    .map((coast) => `M${coast.map(({ x, y }) => `${Math.round(x * 2) / 2} ${Math.round(y * 2) / 2}`).join(" ")}z`)
    .join("");
}

/** Which dots are land, row by row. Along a row, land lies between each odd crossing of a coast and the next. */
function landDots(coasts: readonly (readonly Point[])[], { width, height }: Size): boolean[][] {
  const rows = Array.from({ length: height }, (): number[] => []);
  for (const coast of coasts) {
    for (const [index, to] of coast.entries()) {
      const from = coast.at(index - 1)!;
      const end = Math.min(height, Math.round(Math.max(from.y, to.y)));
      for (let y = Math.max(0, Math.round(Math.min(from.y, to.y))); y < end; y++)
        rows[y]!.push(from.x + ((y + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x));
    }
  }
  return rows.map((crossings) =>
    Array.from({ length: width }, (_, x) => crossings.filter((crossing) => crossing < x + 0.5).length % 2 === 1),
  );
}

/** Open sea is a space, since some fonts draw the blank Braille character as eight rings. */
function brailleAt(land: readonly (readonly boolean[])[], x: number, y: number): string {
  const dots = DOT_BITS.flatMap((bits, down) =>
    bits.filter((_, across) => land[y * BRAILLE.height + down]?.[x * BRAILLE.width + across]),
  );
  return dots.length === 0 ? " " : String.fromCodePoint(dots.reduce((sum, bit) => sum + bit, BLANK_BRAILLE));
}
