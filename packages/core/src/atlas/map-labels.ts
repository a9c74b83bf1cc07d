// Where the capitals' names go on a map.
import { boundsOf, type Frame, mainLandOf, type Point, positionOf, type Size, statesByDistance } from "./frame.ts";
import type { Place } from "./place.ts";

/** A rectangle whose middle is at `x` and `y`. */
type Box = Point & Size;

export interface Label {
  readonly text: string;
  readonly dot: Point;
  /** The room that the text has. */
  readonly box: Box;
  /** Whether the map is about this capital. */
  readonly isOwn: boolean;
}

/** How much room things take, in the picture's units. */
export interface Lettering {
  readonly widthOf: (text: string, isOwn: boolean) => number;
  readonly lineHeight: number;
  /** The side of the square that a dot keeps clear. */
  readonly dotSize: (isOwn: boolean) => number;
  /** Between a dot and the name beside it. Two names on one line are twice as far apart. */
  readonly space: number;
}

const MOST_NEIGHBOURS_NAMED = 5;
const NEIGHBOURS_TRIED = 10;

/** Names a capital and its nearest neighbours, as far as each lies whole in the picture and touches no name or dot. */
export function labelsAround(
  code: string,
  atlas: readonly Place[],
  frame: Frame,
  size: Size,
  lettering: Lettering,
): Label[] {
  const neighbours = statesByDistance(positionOf(code)!).filter((state) => state !== code);
  const places = [code, ...neighbours.slice(0, NEIGHBOURS_TRIED)].flatMap((state) =>
    atlas.filter((place) => place.code === state),
  );
  const dots = places.map((place): Box => {
    const side = lettering.dotSize(place.code === code);
    return { ...frame(positionOf(place.code)!), width: side, height: side };
  });
  const taken: Box[] = [];
  const isFree = (box: Box): boolean => isInside(box, size) && !taken.some((other) => overlap(box, other));
  const dotsUnder = (box: Box): number => dots.filter((dot) => overlap(box, dot)).length;
  const middleOfState = frame(boundsOf(mainLandOf(code)));

  const labels: Label[] = [];
  for (const [index, place] of places.entries()) {
    const dot = dots[index]!;
    const isOwn = place.code === code;
    if (labels.length > MOST_NEIGHBOURS_NAMED || !isFree(dot)) continue;
    // A name that runs away from the state hides less of it.
    const outwards = dot.x < middleOfState.x ? -1 : 1;
    const [box] = boxesBeside(dot, outwards, lettering.widthOf(place.capital, isOwn), size, lettering)
      .filter(isFree)
      .sort((first, second) => dotsUnder(first) - dotsUnder(second));
    if (box || isOwn) taken.push(dot);
    if (!box) continue;
    labels.push({ text: place.capital, dot, box, isOwn });
    taken.push({ ...box, width: box.width + 4 * lettering.space });
  }
  return labels;
}

/** To the `side` (1 is right), to the other side, above and below. The last two slide along to stay in the picture. */
function boxesBeside(dot: Box, side: number, width: number, size: Size, lettering: Lettering): Box[] {
  const { lineHeight: height, space } = lettering;
  const aside = side * ((dot.width + width) / 2 + space);
  const over = (dot.height + height) / 2;
  const slid = Math.min(Math.max(dot.x, width / 2 + space), size.width - width / 2 - space);
  return [
    { x: dot.x + aside, y: dot.y, width, height },
    { x: dot.x - aside, y: dot.y, width, height },
    { x: slid, y: dot.y - over, width, height },
    { x: slid, y: dot.y + over, width, height },
  ];
}

function isInside({ x, y, width, height }: Box, size: Size): boolean {
  return x >= width / 2 && x <= size.width - width / 2 && y >= height / 2 && y <= size.height - height / 2;
}

function overlap(first: Box, second: Box): boolean {
  return (
    2 * Math.abs(first.x - second.x) < first.width + second.width &&
    2 * Math.abs(first.y - second.y) < first.height + second.height
  );
}
