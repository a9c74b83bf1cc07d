import { type Direction, type Size, STEPS } from "../grid.ts";
import type { Shape, ShapeName } from "../options.ts";
import type { Outline } from "./layout.ts";
import { StepCounter, type Pausable } from "./search.ts";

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
  star: mirrored(0, -1.1, 0.3, -0.35, 1.15, -0.35, 0.48, 0.25, 0.72, 1, 0.53, 1, 0, 0.58),
  diamond: (x, y) => Math.abs(x) + Math.abs(y) <= 1.01,
  triangle: mirrored(0.04, -1, 1.04, 1),
  ring: (x, y) => squared(x, y) <= 1 && squared(x, y) >= 0.17,
  tree: mirrored(0, -1.05, 0.55, -0.46, 0.22, -0.46, 0.8, 0.07, 0.4, 0.07, 1.1, 0.73, 0.2, 0.73, 0.2, 1),
  fish: (x, y) => squared((x + 0.27) / 0.74, y / 0.62) <= 1 || (x > 0.3 && Math.abs(y) <= (x - 0.35) * 1.1),
};

/** A rectangle, or a shape stretched to fill it. */
export function* outlineOf(size: Size, shape: Shape | undefined, directions: readonly Direction[]): Pausable<Outline> {
  const { width, height } = size;
  const steps = directions.map((direction) => STEPS[direction]);
  if (shape === undefined) {
    const lines = steps.map(({ row, column }) => Math.min(row ? height : width, column ? width : height));
    return { width, height, cellCount: width * height, longestLine: Math.max(...lines) };
  }
  const counter = new StepCounter();
  const cells: boolean[][] = [];
  // For each direction, the length of the line that ends at each cell so far. The extra column stays 0.
  const runs = steps.map((step) => ({
    back: Math.abs(step.row * (width + 1) + step.column),
    lengths: new Uint8Array((width + 1) * (height + 2)),
  }));
  let cellCount = 0;
  let longestLine = 0;
  for (let row = 0; row < height; row++) {
    cells.push(Array.from({ length: width }, (_, column) => isInside(shape, size, row, column)));
    for (let column = 0; column < width; column++) {
      if (!cells[row]![column]) continue;
      cellCount++;
      const index = (row + 1) * (width + 1) + column + 1;
      for (const { back, lengths } of runs)
        longestLine = Math.max(longestLine, (lengths[index] = lengths[index - back]! + 1));
    }
    if (counter.needsPause(40 * width)) yield;
  }
  return { width, height, cellCount, longestLine, cells };
}

function isInside(shape: Shape, { width, height }: Size, row: number, column: number): boolean {
  if (typeof shape === "string")
    return FIGURES[shape]((2 * column + 1 - width) / width, (2 * row + 1 - height) / height);
  const drawnRow = shape.cells[Math.floor(((row + 0.5) * shape.height) / height)];
  return drawnRow?.[Math.floor(((column + 0.5) * shape.width) / width)] === true;
}
