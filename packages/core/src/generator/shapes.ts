import { type Direction, type Size, STEPS } from "../salad/grid.ts";
import type { Shape, ShapeName } from "../salad/options.ts";

/** Which cells of a rectangle belong to the grid. */
export interface Outline extends Size {
  readonly cellCount: number;
  readonly has: (row: number, column: number) => boolean;
}

/** Whether a point is inside, with x to the right and y downwards, both from -1 to 1. */
type Figure = (x: number, y: number) => boolean;

/** A figure that is its own mirror image, by the corners of its right half as x, y, x, y from top to bottom. */
function mirrored(...corners: number[]): Figure {
  return (x, y) => {
    let inside = false;
    for (let index = 0; index + 2 < corners.length; index += 2) {
      const [x1, y1, x2, y2] = [corners[index]!, corners[index + 1]!, corners[index + 2]!, corners[index + 3]!];
      if (y1 > y !== y2 > y && Math.abs(x) <= x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
    }
    return inside;
  };
}

// Only the four basic operations: engines round the others differently.
const squared = (x: number, y: number): number => x * x + y * y;

const FIGURES: Readonly<Record<ShapeName, Figure>> = {
  circle: (x, y) => squared(x, y) <= 1,
  heart: (x, y) =>
    squared(Math.abs(x) - 0.5, y + 0.45) <= 0.29 || (y > -0.3 && Math.abs(x) <= (1 - y) * (0.93 + y / 5)),
  star: mirrored(0, -1.1, 0.3, -0.35, 1.15, -0.35, 0.48, 0.25, 0.75, 1.08, 0, 0.55),
  diamond: (x, y) => Math.abs(x) + Math.abs(y) <= 1.01,
  triangle: mirrored(0.04, -1, 1.04, 1),
  ring: (x, y) => squared(x, y) <= 1 && squared(x, y) >= 0.17,
  tree: mirrored(0, -1.05, 0.55, -0.46, 0.22, -0.46, 0.8, 0.07, 0.4, 0.07, 1.1, 0.73, 0.2, 0.73, 0.2, 1),
  fish: (x, y) => squared((x + 0.27) / 0.74, y / 0.62) <= 1 || (x > 0.3 && Math.abs(y) <= (x - 0.35) * 1.1),
};

/** A rectangle, or a shape stretched to fill it. */
export function outlineOf({ width, height }: Size, shape?: Shape): Outline {
  if (shape === undefined) return { width, height, cellCount: width * height, has: () => true };
  const isInside = (row: number, column: number): boolean =>
    typeof shape === "string"
      ? FIGURES[shape]((2 * column + 1 - width) / width, (2 * row + 1 - height) / height)
      : shape.cells[sample(row, height, shape.height)]?.[sample(column, width, shape.width)] === true;
  const cells = new Uint8Array(width * height);
  let cellCount = 0;
  for (let index = 0; index < cells.length; index++) {
    cellCount += cells[index] = Number(isInside(Math.floor(index / width), index % width));
  }
  return { width, height, cellCount, has: (row, column) => cells[row * width + column] === 1 };
}

function sample(position: number, extent: number, drawnExtent: number): number {
  return Math.floor(((position + 0.5) * drawnExtent) / extent);
}

/** The most letters that a word can have in this outline. */
export function longestLine({ width, height, cellCount, has }: Outline, directions: readonly Direction[]): number {
  let longest = 0;
  for (const direction of directions) {
    const { row: down, column: right } = STEPS[direction];
    if (cellCount === width * height) {
      longest = Math.max(longest, Math.min(down ? height : width, right ? width : height));
      continue;
    }
    const isCell = (row: number, column: number): boolean => column >= 0 && column < width && has(row, column);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (isCell(row - down, column - right)) continue;
        let length = 0;
        while (isCell(row + length * down, column + length * right)) length++;
        longest = Math.max(longest, length);
      }
    }
  }
  return longest;
}
