// What is stored and shared of a word search. Import its types alone, or the schema library comes with them.
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { LEVELS } from "../../engine/game.ts";
import { entry, language, listLang, text } from "../../lists/schema.ts";
import { isLetter } from "../../text/letters.ts";
import { cellsOf, DIRECTIONS, MAX_SIDE, MAX_WORDS } from "./grid.ts";

export const side = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: MAX_SIDE }));
const position = Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: MAX_SIDE - 1 }));
const cell = Schema.Struct({ row: position, column: position });
const direction = Schema.Literals(DIRECTIONS);
const isCell = Schema.is(Schema.NullOr(text.check(Schema.isMaxLength(16), Schema.makeFilter(isLetter))));

const flag = Schema.optionalKey(Schema.Boolean);

const placedWord = Schema.Struct({
  ...entry.fields,
  /** Its spelling in the grid. */
  word: text,
  ...cell.fields,
  direction,
});

/** The key of a shared puzzle's save depends on the order of these fields, so a new one goes at the end. */
export const puzzle = Schema.Struct({
  format: Schema.Literal(1),
  seed: text,
  width: side,
  height: side,
  /** Rows of upper-case letters. A cell outside the shape is `null`. */
  grid: Schema.Array(Schema.Array(Schema.NullOr(Schema.String))),
  /** In the order of the list. */
  words: Schema.Array(placedWord).check(Schema.isMinLength(1), Schema.isMaxLength(MAX_WORDS)),
  // A file from another program may hold only the keys above.
  language: language.pipe(Schema.withDecodingDefaultKey(Effect.succeed("en"))),
  level: Schema.Literals(LEVELS).pipe(Schema.withDecodingDefaultKey(Effect.succeed("normal"))),
  /** The ways in which words were allowed to run. */
  directions: Schema.Array(direction).pipe(Schema.withDecodingDefaultKey(Effect.succeed(DIRECTIONS))),
  /** As typed. Its letters are the first of the unused cells, in reading order. */
  message: Schema.optionalKey(text),
  title: Schema.optionalKey(text),
  /** Show the letters in lower case. The grid itself stays in upper case. */
  lowercase: flag,
  /** Show each word's clue in its place, where it has one. */
  clues: flag,
  /** Mark the first letter of each word. */
  firstLetters: flag,
  /** The list is read from right to left, and so is the hidden message. */
  rightToLeft: flag,
  /** The player gets no hints. */
  noHints: flag,
  /** The list's own language, where it decides the case of letters. */
  listLang: Schema.optionalKey(listLang),
}).check(
  Schema.makeFilter(
    ({ width, height, grid, words }) =>
      grid.length === height &&
      grid.every((row) => row.length === width) &&
      // A file may hold millions of cells, but few different ones.
      [...new Set(grid.flat())].every(isCell) &&
      words.every((word) => cellsOf(grid, word).length >= 2),
  ),
);

export const move = Schema.Union([
  Schema.Struct({ type: Schema.Literal("hit"), word: Schema.Natural, line: Schema.Struct({ from: cell, to: cell }) }),
  Schema.Struct({
    type: Schema.Literal("hint"),
    word: Schema.Natural,
    reveals: Schema.Literals(["start", "direction", "word"]),
  }),
]);

/** What is shared, before it is packed. */
export const whole = Schema.Struct({ game: Schema.Literal("salad"), puzzle });

/** An entry with its first cell and direction. */
export type PlacedWord = typeof placedWord.Type;

/** A whole word search with its key. It is plain data, and is what `make --format json` prints. */
export type SaladPuzzle = typeof puzzle.Type;

/** A found word, or a hint about one. `word` is its index in the puzzle. */
export type SaladMove = typeof move.Type;
