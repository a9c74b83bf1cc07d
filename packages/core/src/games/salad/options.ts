import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { Level } from "../../engine/game.ts";
import { readTextFile } from "../../lists/decoding.ts";
import type { Language } from "../../locales/language.ts";
import { BadOption, freeText, oneOf, type OptionRow, type OptionValues, toggle, wholeNumber } from "../../options.ts";
import type { FileUnreadable, LoadFailed } from "../../services/files.ts";
import { graphemes, lower } from "../../text/letters.ts";
import { type Direction, DIRECTIONS, MAX_SIDE, MAX_WORDS, type Size } from "./grid.ts";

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

export class BadMask extends Data.TaggedError("BadMask")<{
  readonly name: string;
  readonly reason: "empty" | "tooLarge";
}> {}

export const STRAIGHT: readonly Direction[] = ["E", "S"];

/** As they are for a list that is read from left to right. */
const NAMED_DIRECTIONS = { straight: STRAIGHT, forward: ["E", "SE", "S", "NE"], all: DIRECTIONS } as const;

type NamedDirections = keyof typeof NAMED_DIRECTIONS;

/** A compass point, or the name of several. */
export type DirectionName = Direction | NamedDirections;

function isNamed(name: string): name is NamedDirections {
  return Object.hasOwn(NAMED_DIRECTIONS, name);
}

/** Named directions are mirrored for a list that is read from right to left. A compass point never is. */
export function directionsOf(names: readonly DirectionName[], rightToLeft: boolean): Direction[] {
  const mirrored = (point: string): string => point.replace(/[EW]/, (side) => (side === "E" ? "W" : "E"));
  return DIRECTIONS.filter((point) =>
    names.some((name) =>
      isNamed(name)
        ? NAMED_DIRECTIONS[name].some((own) => (rightToLeft ? mirrored(own) : own) === point)
        : name === point,
    ),
  );
}

function isSize({ width, height }: Size): boolean {
  return [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE);
}

/** Reads `12`, or `12x7` for 12 columns and 7 rows. */
function parseSize(given: string | number | Size, option: string): Effect.Effect<Size, BadOption> {
  const value = typeof given === "object" ? formatSize(given) : String(given);
  const [, width, height = width] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(value) ?? [];
  const size = { width: Number(width), height: Number(height) };
  if (isSize(size)) return Effect.succeed(size);
  return Effect.fail(new BadOption({ option, value, expected: { kind: "size", max: MAX_SIDE } }));
}

/** A size as `parseSize` reads it. */
export function formatSize({ width, height }: Size): string {
  return width === height ? `${width}` : `${width}x${height}`;
}

/** Reads `straight`, `forward`, `all`, or compass points such as `E,S,SE`. */
function parseDirections(
  given: string | readonly Direction[],
  option: string,
): Effect.Effect<readonly DirectionName[], BadOption> {
  const value = String(given);
  const names = (lower(value).match(/[^\s,]+/g) ?? []).map((name) =>
    isNamed(name) ? name : DIRECTIONS.find((point) => lower(point) === name),
  );
  if (names.length > 0 && names.every((name) => name !== undefined)) return Effect.succeed(names);
  return Effect.fail(new BadOption({ option, value, expected: { kind: "directions" } }));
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

const shapeName = oneOf(SHAPES);

const size: OptionRow<Size, number | Size, never> = {
  control: "text",
  placeholder: "N|WxH",
  tier: "main",
  parse: parseSize,
};

const directions: OptionRow<readonly DirectionName[], NamedDirections | readonly Direction[], never> = {
  control: "text",
  placeholder: "NAME|E,S,SE",
  example: "E,S",
  parse: parseDirections,
};

const shape: OptionRow<Shape, ShapeName | readonly string[], BadMask | FileUnreadable | LoadFailed> = {
  control: "text",
  choices: SHAPES,
  placeholder: "NAME|FILE",
  parse: (given, name) =>
    typeof given === "object" ? parseMask(given.join("\n"), name) : shapeName.parse(given, name),
  // A bare word that is neither a shape nor a file is taken for a mistyped name.
  read: (typed, name) =>
    Effect.catch(shapeName.parse(typed, name), (unknown) =>
      readTextFile(typed).pipe(
        Effect.mapError((error) => (/[./\\]/.test(typed) ? error : unknown)),
        Effect.flatMap((drawing) => parseMask(drawing, typed)),
      ),
    ),
};

const block: OptionRow<readonly string[], readonly string[], FileUnreadable | LoadFailed> = {
  control: "text",
  placeholder: "FILE",
  tier: "advanced",
  notIn: ["element"],
  parse: (given) => Effect.succeed([given].flat()),
  read: (file) => Effect.map(readTextFile(file), blockedIn),
};

/** A line with spaces may be one phrase or several words, so both are blocked. */
function blockedIn(text: string): string[] {
  const lines = text.split(/[\r\n\t,;"]+/);
  return lines.flatMap((line) => (line.includes(" ") ? [line, ...line.split(" ")] : line)).filter(Boolean);
}

export const SALAD_OPTIONS = {
  /** Suits the list unless given. A mask has a size of its own, and is stretched to this one. */
  size,
  /** Along the lines of the list's script and down unless given, and all eight at the level `hard`. */
  directions,
  /** How many of the words to draw. */
  pick: wholeNumber(1, MAX_WORDS),
  /** How long to look for room. `"normal"` unless given. */
  effort: oneOf(EFFORTS, { tier: "advanced", notIn: ["element"], default: "normal" }),
  /** A shape's name, or the rows of a drawing in which `#` is a cell. */
  shape,
  /** Kept out of the grid, as the language's rude words are. */
  block,
  /** Writes É as E. */
  stripAccents: toggle({ notIn: ["element"] }),
  /** Spelled by the first unused cells. */
  message: freeText(),
  /** Shows the grid in lower case. `grid` itself stays in upper case. */
  lowercase: toggle({ tier: "main" }),
  /** Lists each word's clue in its place. */
  clues: toggle({ tier: "main" }),
  /** Leaves a leading article out of the grid, and keeps it in the list. */
  skipArticles: toggle(),
};

/** What a word search is made with. */
export interface PuzzleOptions extends OptionValues<typeof SALAD_OPTIONS> {
  readonly language: Language;
  readonly level?: Level | undefined;
  readonly title?: string | undefined;
  readonly noHints?: boolean | undefined;
  /** Told by the list's letters unless given. */
  readonly listLang?: string | undefined;
}
