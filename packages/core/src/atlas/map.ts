import { COASTS, HEIGHT, MARKERS, WIDTH } from "./generated/world.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface SvgMap {
  readonly width: number;
  readonly height: number;
  /** Path data. */
  readonly land: string;
  readonly marker: Point;
}

export interface TextMap {
  /** As many as rows were asked for, each as wide as the columns. */
  readonly lines: readonly string[];
  readonly marker: { readonly row: number; readonly column: number };
}

const MARKER = "◉";
const BLANK_BRAILLE = 0x2800;
/** The bit of each dot in a Braille character, row by row. On screen the dots are about as far apart each way. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
] as const;
const DOTS_ACROSS = 2;
const DOTS_DOWN = DOT_BITS.length;
/** Lines of the map that are measured for each row of dots. */
const SAMPLES = 4;
/** The share of a dot that must be land. It is under half so that Panama, Italy and Japan survive a small map. */
const LAND_SHARE = 0.3;

/** The world and a state's capital on it, or `undefined` for a code that the atlas lacks. */
export function mapAsSvg(code: string): SvgMap | undefined {
  const marker = markerOf(code);
  if (marker === undefined) return undefined;
  const land = COASTS.map(([x, y, ...steps]) => `M${x} ${y}l${steps.join(" ")}z`).join("");
  return { width: WIDTH, height: HEIGHT, land, marker };
}

/** The same in Braille characters, centred and in proportion. Also `undefined` where there is no room at all. */
export function mapAsText(code: string, columns: number, rows: number): TextMap | undefined {
  const capital = markerOf(code);
  if (capital === undefined || !(columns >= 1 && rows >= 1)) return undefined;

  const width = Math.floor(columns) * DOTS_ACROSS;
  const height = Math.floor(rows) * DOTS_DOWN;
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  const inDots = ({ x, y }: Point): Point => ({
    x: (x - WIDTH / 2) * scale + width / 2,
    y: (y - HEIGHT / 2) * scale + height / 2,
  });
  const coasts = COASTS.map((steps) => pointsAlong(steps).map(inDots));
  const land = Array.from({ length: height }, (_, y) => landInRow(coasts, y, width));
  const { x, y } = inDots(capital);
  const marker = { row: Math.floor(y / DOTS_DOWN), column: Math.floor(x / DOTS_ACROSS) };

  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      row === marker.row && column === marker.column ? MARKER : brailleAt(land, row, column),
    ).join(""),
  );
  return { lines, marker };
}

function markerOf(code: string): Point | undefined {
  const found = MARKERS.find(([state]) => state === code);
  return found && { x: found[1], y: found[2] };
}

function pointsAlong(steps: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let index = 0; index < steps.length; index += 2) {
    const { x, y } = points.at(-1) ?? { x: 0, y: 0 };
    points.push({ x: x + (steps[index] ?? 0), y: y + (steps[index + 1] ?? 0) });
  }
  return points;
}

/** Which dots of a row are land. Along a line, land lies between each odd crossing of a coast and the next. */
function landInRow(coasts: readonly (readonly Point[])[], y: number, width: number): boolean[] {
  const shares = Array.from({ length: width }, () => 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const crossings = crossingsAt(coasts, y + (sample + 0.5) / SAMPLES);
    for (let index = 0; index < crossings.length; index += 2) {
      const [west = 0, east = 0] = crossings.slice(index, index + 2);
      for (let x = Math.floor(west); x < east; x++) {
        shares[x] = (shares[x] ?? 0) + (Math.min(east, x + 1) - Math.max(west, x)) / SAMPLES;
      }
    }
  }
  return shares.map((share) => share >= LAND_SHARE);
}

function crossingsAt(coasts: readonly (readonly Point[])[], y: number): number[] {
  const crossings: number[] = [];
  for (const coast of coasts) {
    let from = coast.at(-1);
    for (const to of coast) {
      if (from !== undefined && from.y <= y !== to.y <= y) {
        crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
      }
      from = to;
    }
  }
  return crossings.sort((first, second) => first - second);
}

/** Open sea is a space, since some fonts draw the blank Braille character as eight rings. */
function brailleAt(land: readonly (readonly boolean[])[], row: number, column: number): string {
  const dots = DOT_BITS.flatMap((bits, down) =>
    bits.filter((_, across) => land[row * DOTS_DOWN + down]?.[column * DOTS_ACROSS + across]),
  );
  return dots.length === 0 ? " " : String.fromCodePoint(dots.reduce((sum, bit) => sum + bit, BLANK_BRAILLE));
}
