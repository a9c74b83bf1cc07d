import { type Direction, MAX_SIDE, type Size } from "../grid.ts";
import type { Shape } from "../options.ts";
import type { Word } from "./draw.ts";
import type { Outline } from "./layout.ts";
import { StepCounter, type Pausable } from "./search.ts";
import { outlineOf } from "./shapes.ts";

export function square(side: number): Size {
  return { width: side, height: side };
}

/** The next size to try, if there is one. A mask keeps its proportions. */
export function larger({ width, height }: Size, shape: Shape | undefined): Size | undefined {
  if (width === MAX_SIDE && height === MAX_SIDE) return undefined;
  const growth = Math.ceil(Math.max(width, height) / 30);
  const wider = Math.min(MAX_SIDE, width + growth);
  const keepsProportions = typeof shape === "object" && wider > width;
  const taller = keepsProportions ? Math.round((wider * shape.height) / shape.width) : height + growth;
  return { width: wider, height: Math.min(MAX_SIDE, Math.max(height, taller)) };
}

export function letterCountOf(words: readonly Word[]): number {
  return words.reduce((sum, { letters }) => sum + letters.length, 0);
}

interface Needs {
  readonly words: readonly Word[];
  readonly messageLength: number;
  readonly directions: readonly Direction[];
  readonly shape: Shape | undefined;
  /** The most letters for each cell. */
  readonly load: number;
}

/** The first outline from `start` upwards that is long and roomy enough, or else the largest. */
export function* outlineFor(start: Size, { words, messageLength, directions, shape, load }: Needs): Pausable<Outline> {
  const counter = new StepCounter();
  const cellsNeeded = letterCountOf(words) / load + messageLength;
  const longest = Math.max(...words.map((word) => word.letters.length));
  for (let size = start; ;) {
    const next = larger(size, shape);
    if (!next || (size.width * size.height >= cellsNeeded && Math.max(size.width, size.height) >= longest)) {
      const outline = yield* outlineOf(size, shape, directions);
      if (!next || (outline.cellCount >= cellsNeeded && outline.longestLine >= longest)) return outline;
      if (counter.needsPause(shape ? 40 * size.width * size.height : 20)) yield;
    }
    size = next;
  }
}
