// Which part of the world a map shows, and the countries in it.
import { CAPITALS, OUTLINES, UNITS_PER_DEGREE } from "./generated/world.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Gives a point of the world its place in the picture. */
export type Frame = (point: Point) => Point;

/** A country or territory, as the closed lines around its land. */
export interface Outline {
  readonly code: string;
  readonly rings: readonly (readonly Point[])[];
}

/** So many of the nearest capitals are in the picture. A large state is known by its shape, and a small one by them. */
const NEIGHBOURS = { ofLarge: 3, ofSmall: 7 };
const LARGE_STATE = 8 * UNITS_PER_DEGREE;
/** A closer view would show no coast that a learner knows. */
const LEAST_HEIGHT = 15 * UNITS_PER_DEGREE;
/** The share of the picture that the framed points may take, which leaves room for names. */
const FILLED = 0.82;
/** A part of a country that is smaller than this share of its largest part may lie outside the picture. */
const MAIN_PART = 0.25;

const POSITIONS = new Map(CAPITALS.map(([code, x, y]): [string, Point] => [code, { x, y }]));

export const ALL_CAPITALS: readonly Point[] = [...POSITIONS.values()];

/** Where a state's capital lies. */
export function positionOf(code: string): Point | undefined {
  return POSITIONS.get(code);
}

/** The states' codes, from the one whose capital is nearest to a point. */
export function statesByDistance(from: Point): string[] {
  const distance = ({ x, y }: Point): number => Math.hypot((x - from.x) * narrowingAt(from), y - from.y);
  return [...POSITIONS].sort(([, first], [, second]) => distance(first) - distance(second)).map(([code]) => code);
}

/** The smallest view that holds all the points, true to shape at its middle. */
export function frameOf(points: readonly Point[], { width, height }: Size): Frame {
  const bounds = boundsOf(points);
  const narrowing = narrowingAt(bounds);
  const scale = Math.min(
    (FILLED * width) / (bounds.width * narrowing),
    (FILLED * height) / bounds.height,
    Math.min(width, height) / LEAST_HEIGHT,
  );
  return ({ x, y }) => ({ x: (x - bounds.x) * narrowing * scale + width / 2, y: (y - bounds.y) * scale + height / 2 });
}

/** A view of a state's main parts, its capital and the nearest other capitals. */
export function frameAround(code: string, size: Size): Frame {
  const land = mainLandOf(code);
  const { width, height } = boundsOf(land);
  const neighbours = Math.max(width, height) > LARGE_STATE ? NEIGHBOURS.ofLarge : NEIGHBOURS.ofSmall;
  const capitals = statesByDistance(positionOf(code)!).slice(0, neighbours + 1);
  return frameOf([...capitals.map((state) => positionOf(state)!), ...land], size);
}

/** A state's capital and the points around its main parts. France's has no Guiana. */
export function mainLandOf(code: string): Point[] {
  const parts = OUTLINES.flatMap(([own, rings]) => (own === code ? rings.map(pointsAlong) : []));
  const areas = parts.map(boundsOf).map(({ width, height }) => width * height);
  const mainParts = parts.filter((_, index) => areas[index]! >= MAIN_PART * Math.max(...areas));
  return [positionOf(code)!, ...mainParts.flat()];
}

/** The countries in and around a picture, so that it can also fill a box of another shape. */
export function outlinesIn(frame: Frame, { width, height }: Size): Outline[] {
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - width / 2) < 2 * width && Math.abs(y - height / 2) < 2 * height;
  return OUTLINES.map(([code, rings]) => ({
    code,
    rings: rings.map((steps) => pointsAlong(steps).map(frame)).filter((ring) => ring.some(isNear)),
  }));
}

/** The middle and the extent of some points. */
export function boundsOf(points: readonly Point[]): Point & Size {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (west + east) / 2, y: (north + south) / 2, width: east - west, height: south - north };
}

function pointsAlong(steps: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let index = 0; index < steps.length; index += 2) {
    const { x, y } = points.at(-1) ?? { x: 0, y: 0 };
    points.push({ x: x + steps[index]!, y: y + steps[index + 1]! });
  }
  return points;
}

/** Meridians draw together towards the poles. */
function narrowingAt({ y }: Point): number {
  return Math.cos((y / UNITS_PER_DEGREE / 180) * Math.PI);
}
