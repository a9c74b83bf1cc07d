// Word Salad's options. Front ends load this at their start, so it must not import the generator.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { BadOption, type Level, type Parsed } from "../options.ts";
import type { Language } from "../words/language.ts";
import { graphemes, upper } from "../words/letters.ts";
import { type Direction, DIRECTIONS, MAX_SIDE, type Size } from "./grid.ts";

export const EFFORTS = ["quick", "normal", "max"] as const;

/** How long to look for room: ten tries a word, a bounded search, or a much longer one. */
export type Effort = (typeof EFFORTS)[number];

export const SHAPES = ["circle", "heart", "star", "diamond", "triangle", "ring", "tree", "fish"] as const;

/** A built-in shape. */
export type ShapeName = (typeof SHAPES)[number];

/** A shape drawn by the user. `cells[row][column]` is true where the grid has a cell. */
export interface Mask extends Size {
  readonly cells: readonly (readonly boolean[])[];
}

export type Shape = ShapeName | Mask;

export interface PuzzleOptions {
  readonly language: Language;
  readonly level?: Level | undefined;
  /** Without it the grid suits the list. A mask has a size of its own, and is stretched to this one. */
  readonly size?: Size | undefined;
  readonly directions?: readonly Direction[] | undefined;
  /** How many entries to draw from the list. */
  readonly pick?: number | undefined;
  readonly stripAccents?: boolean | undefined;
  readonly shape?: Shape | undefined;
  /** Spelled by the first unused cells. Only its letters are hidden. */
  readonly message?: string | undefined;
  /** Blocked as well as the language's rude words. */
  readonly block?: readonly string[] | undefined;
  readonly effort?: Effort | undefined;
  readonly title?: string | undefined;
  readonly lowercase?: boolean | undefined;
  readonly clues?: boolean | undefined;
}

export class BadMask extends Data.TaggedError("BadMask")<{
  readonly name: string;
  readonly reason: "empty" | "tooLarge";
}> {}

export const STRAIGHT: readonly Direction[] = ["E", "S"];

const DIRECTION_SETS = new Map<string, readonly Direction[]>([
  ["STRAIGHT", STRAIGHT],
  ["FORWARD", ["E", "SE", "S", "NE"]],
  ["ALL", DIRECTIONS],
  ...DIRECTIONS.map((direction) => [direction, [direction]] as const),
]);

function isSize({ width, height }: Size): boolean {
  return [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE);
}

/** Reads `12`, or `12x7` for 12 columns and 7 rows. */
export function parseSize(value: string | undefined): Parsed<Size> {
  if (value === undefined) return Effect.undefined;
  const [, width, height = width] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(value) ?? [];
  const size = { width: Number(width), height: Number(height) };
  if (isSize(size)) return Effect.succeed(size);
  return Effect.fail(new BadOption({ option: "size", value, expected: { kind: "size", max: MAX_SIDE } }));
}

/** A size as `parseSize` reads it. */
export function formatSize({ width, height }: Size): string {
  return width === height ? `${width}` : `${width}x${height}`;
}

/** Reads `straight`, `forward`, `all`, or compass points such as `E,S,SE`. */
export function parseDirections(value: string | undefined): Parsed<readonly Direction[]> {
  if (value === undefined) return Effect.undefined;
  const sets = (upper(value).match(/[^\s,]+/g) ?? []).map((name) => DIRECTION_SETS.get(name));
  if (sets.length === 0 || sets.includes(undefined)) {
    return Effect.fail(new BadOption({ option: "directions", value, expected: { kind: "directions" } }));
  }
  return Effect.succeed(DIRECTIONS.filter((direction) => sets.some((set) => set?.includes(direction))));
}

/** Reads a drawing in which each `#` is a cell, without the empty margin around it. `name` is for messages. */
export function parseMask(text: string, name: string): Effect.Effect<Mask, BadMask> {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const hasCell = (line: string): boolean => line.includes("#");
  const drawn = lines.slice(lines.findIndex(hasCell), lines.findLastIndex(hasCell) + 1);
  if (drawn.length === 0) return Effect.fail(new BadMask({ name, reason: "empty" }));
  const tooLarge = Effect.fail(new BadMask({ name, reason: "tooLarge" }));
  if (drawn.length > MAX_SIDE || drawn.some((line) => line.lastIndexOf("#") > 10 * MAX_SIDE)) return tooLarge;

  const rows = drawn.map((line) => graphemes(line.slice(0, line.lastIndexOf("#") + 1)));
  const left = Math.min(...rows.filter((row) => row.length > 0).map((row) => row.indexOf("#")));
  const width = Math.max(...rows.map((row) => row.length)) - left;
  if (width > MAX_SIDE) return tooLarge;
  const cells = rows.map((row) => Array.from({ length: width }, (_, column) => row[left + column] === "#"));
  return Effect.succeed({ width, height: cells.length, cells });
}
