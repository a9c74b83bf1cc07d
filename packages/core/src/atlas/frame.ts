// Which part of the world a map shows, and where its names go.
import { CAPITALS, COASTS, UNITS_PER_DEGREE } from "./generated/world.ts";
import type { Place } from "./place.ts";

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

/** A capital's dot, and the middle of its name. */
export interface Label {
  readonly text: string;
  readonly dot: Point;
  readonly middle: Point;
  /** Whether the map is about this capital. */
  readonly isOwn: boolean;
}

type Box = Point & Size;

/** So many of the nearest capitals are in the picture, and up to so many of them are named. */
const [NEIGHBOURS, NAMED] = [8, 5];
/** A closer view would show no coast that a learner knows. */
const LEAST_HEIGHT = 15 * UNITS_PER_DEGREE;
/** The share of the picture that the capitals may take, which leaves room for names. */
const FILLED = 0.8;

const POSITIONS = new Map(CAPITALS.map(([code, x, y]): [string, Point] => [code, { x, y }]));

export function positionOf(code: string): Point | undefined {
  return POSITIONS.get(code);
}

/** The smallest view that holds all the points, true to shape at its middle. */
export function frameOf(points: readonly Point[], { width, height }: Size): Frame {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const middle = { x: (west + east) / 2, y: (north + south) / 2 };
  const narrowing = narrowingAt(middle);
  const scale = Math.min(
    (FILLED * width) / ((east - west) * narrowing),
    (FILLED * height) / (south - north),
    Math.min(width, height) / LEAST_HEIGHT,
  );
  return ({ x, y }) => ({ x: (x - middle.x) * narrowing * scale + width / 2, y: (y - middle.y) * scale + height / 2 });
}

/** A capital's part of the world. */
export function frameAround(capital: Point, size: Size): Frame {
  const nearest = byDistance(capital, [...POSITIONS.values()], (position) => position);
  return frameOf(nearest.slice(0, NEIGHBOURS + 1), size);
}

/** Every coast as a closed line. Most lie outside the picture. */
export function coastsIn(frame: Frame): Point[][] {
  return COASTS.map((steps) => {
    let [x, y] = [0, 0];
    return Array.from({ length: steps.length / 2 }, (_, index) =>
      frame({ x: (x += steps[2 * index]!), y: (y += steps[2 * index + 1]!) }),
    );
  });
}

/**
 * Names a capital and its nearest neighbours, as far as there is room to do so without covering a name or a dot.
 * Here `frame` and `size` measure in letters, so a name is as wide as it is long, and 1 high.
 */
export function labelsAround(code: string, atlas: readonly Place[], frame: Frame, size: Size): Label[] {
  const own = POSITIONS.get(code)!;
  const others = atlas.filter((place) => place.code !== code);
  const nearest = byDistance(own, others, (place) => POSITIONS.get(place.code)!).slice(0, 2 * NAMED);
  const places = [...atlas.filter((place) => place.code === code), ...nearest];
  const dots = places.map((place): Box => ({ ...frame(POSITIONS.get(place.code)!), width: 1, height: 1 }));
  const taken: Box[] = [];
  const isFree = (box: Box): boolean => isInside(box, size) && !taken.some((other) => overlap(box, other));

  const labels: Label[] = [];
  for (const [index, { capital }] of places.entries()) {
    const dot = dots[index]!;
    if (labels.length > NAMED || !isFree(dot)) continue;
    const spots = spotsBeside(dot, capital.length).filter(isFree);
    const covered = (spot: Box): number => dots.filter((other) => overlap(spot, other)).length;
    const [name] = spots.toSorted((first, second) => covered(first) - covered(second));
    if (name) labels.push({ text: capital, dot, middle: name, isOwn: index === 0 });
    if (name || index === 0) taken.push(dot);
    // With a letter to spare, so that two names never read as one.
    if (name) taken.push({ ...name, width: name.width + 2 });
  }
  return labels;
}

/** To the right, to the left, above and below. */
function spotsBeside({ x, y }: Point, width: number): Box[] {
  const aside = width / 2 + 1.5;
  const middles = [
    [x + aside, y],
    [x - aside, y],
    [x, y - 1],
    [x, y + 1],
  ] as const;
  return middles.map(([across, down]) => ({ x: across, y: down, width, height: 1 }));
}

/** A box's `x` and `y` are its middle. */
function isInside({ x, y, width, height }: Box, size: Size): boolean {
  return x >= width / 2 && x <= size.width - width / 2 && y >= height / 2 && y <= size.height - height / 2;
}

function overlap(first: Box, second: Box): boolean {
  return (
    2 * Math.abs(first.x - second.x) < first.width + second.width &&
    2 * Math.abs(first.y - second.y) < first.height + second.height
  );
}

function byDistance<Item>(from: Point, items: readonly Item[], position: (item: Item) => Point): Item[] {
  const distance = ({ x, y }: Point): number => Math.hypot((x - from.x) * narrowingAt(from), y - from.y);
  return items.toSorted((first, second) => distance(position(first)) - distance(position(second)));
}

/** Meridians draw together towards the poles. */
function narrowingAt({ y }: Point): number {
  return Math.cos((y / UNITS_PER_DEGREE / 180) * Math.PI);
}
