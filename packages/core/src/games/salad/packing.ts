// A word search in a share code. What the grid tells is left out, and every key that is not named here is kept as it is.
import * as Schema from "effect/Schema";
import * as SchemaGetter from "effect/SchemaGetter";
import { lower } from "../../text/letters.ts";
import { cellsOf, DIRECTIONS, type Grid, letterAt, MAX_SIDE, MAX_WORDS, stepFrom } from "./grid.ts";
import { type SaladPuzzle, side, whole } from "./schema.ts";

export { move, puzzle } from "./schema.ts";

/** Stands for a cell outside the shape. */
const GAP = ".";
/** Numbers are written as letters from A on, because those deflate best beside the grid's. */
const ZERO = 65;
/** A word's row, column, direction, length and casing. */
const NUMBERS_PER_WORD = 5;

/** How an entry is usually written, given its letters in the grid. One that is written otherwise keeps its text. */
const CASINGS: readonly ((word: string) => string)[] = [
  (word) => lower(word),
  (word) => word.slice(0, 1) + lower(word.slice(1)),
  (word) => word,
];

const anyKeys = Schema.Record(Schema.String, Schema.Unknown);

const packedPuzzle = Schema.StructWithRest(
  Schema.Struct({
    width: side,
    /** One text, unless a cell holds several code points. */
    grid: Schema.Union([Schema.String, Schema.Array(Schema.Array(Schema.NullOr(Schema.String)))]),
    words: Schema.Array(anyKeys).check(Schema.isMaxLength(MAX_WORDS)),
    places: Schema.String,
  }),
  [anyKeys],
);

const packed = Schema.Struct({ game: Schema.Literal("salad"), packed: packedPuzzle });

export function pack({ puzzle }: { readonly puzzle: SaladPuzzle }): typeof packed.Type {
  const cells = puzzle.grid.flat().map((letter) => letter ?? GAP);
  const grid = cells.every((cell) => Array.from(cell).length === 1) ? cells.join("") : puzzle.grid;
  let places = "";
  const words = puzzle.words.map((placed) => {
    const { text, word, row, column, direction, ...others } = placed;
    const casing = CASINGS.findIndex((write) => write(word) === text);
    const length = cellsOf(puzzle.grid, placed).length;
    const numbers = [row, column, DIRECTIONS.indexOf(direction), length, Math.max(casing, 0)];
    places += String.fromCharCode(...numbers.map((number) => ZERO + number));
    return casing < 0 ? { text, ...others } : others;
  });
  return { game: "salad", packed: { ...puzzle, grid, words, places } };
}

/** Gives something for any input. The puzzle's own schema then judges it. */
function unpack({ game, packed: { places, ...puzzle } }: typeof packed.Type): unknown {
  const grid = typeof puzzle.grid === "string" ? gridOfText(puzzle.grid, puzzle.width) : puzzle.grid;
  const words = puzzle.words.map((others, index) => {
    const number = (offset: number): number => places.charCodeAt(index * NUMBERS_PER_WORD + offset) - ZERO;
    const start = { row: number(0), column: number(1) };
    const direction = DIRECTIONS[number(2)];
    if (!direction) return undefined;
    const length = Math.min(number(3), MAX_SIDE);
    const word = Array.from({ length }, (_, steps) => letterAt(grid, stepFrom(start, direction, steps))).join("");
    return { text: CASINGS[number(4)]?.(word), word, ...start, direction, ...others };
  });
  return { game, puzzle: { ...puzzle, grid, words } };
}

function gridOfText(text: string, width: number): Grid {
  const cells = Array.from(text, (letter) => (letter === GAP ? null : letter));
  return Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

export const shared = Schema.Union([
  whole,
  packed.pipe(
    Schema.decodeTo(Schema.Unknown, { decode: SchemaGetter.transform(unpack), encode: SchemaGetter.forbiddenEncoding }),
    Schema.decodeTo(whole),
  ),
]);
