import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { LEVELS } from "../../engine/game.ts";
import { entry, language, text } from "../../lists/schema.ts";
import { isLetter } from "../../text/letters.ts";
import { cellsOf, DIRECTIONS, MAX_SIDE, MAX_WORDS } from "./grid.ts";
import { REVEALS } from "./rules.ts";

const side = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: MAX_SIDE }));
const position = Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: MAX_SIDE - 1 }));
const cell = Schema.Struct({ row: position, column: position });
const direction = Schema.Literals(DIRECTIONS);
const letter = text.check(Schema.isMaxLength(16), Schema.makeFilter(isLetter));

export const puzzle = Schema.Struct({
  format: Schema.Literal(1),
  seed: text,
  width: side,
  height: side,
  grid: Schema.Array(Schema.Array(Schema.NullOr(letter))),
  words: Schema.Array(Schema.Struct({ ...entry.fields, word: text, ...cell.fields, direction })).check(
    Schema.isMinLength(1),
    Schema.isMaxLength(MAX_WORDS),
  ),
  // A file from another program may hold only the keys above.
  language: language.pipe(Schema.withDecodingDefaultKey(Effect.succeed("en"))),
  level: Schema.Literals(LEVELS).pipe(Schema.withDecodingDefaultKey(Effect.succeed("normal"))),
  directions: Schema.Array(direction).pipe(Schema.withDecodingDefaultKey(Effect.succeed(DIRECTIONS))),
  message: Schema.optionalKey(text),
  title: Schema.optionalKey(text),
  lowercase: Schema.optionalKey(Schema.Boolean),
  clues: Schema.optionalKey(Schema.Boolean),
}).check(
  Schema.makeFilter(
    ({ width, height, grid, words }) =>
      grid.length === height &&
      grid.every((row) => row.length === width) &&
      words.every((word) => cellsOf(grid, word).length >= 2),
  ),
);

export const move = Schema.Union([
  Schema.Struct({ type: Schema.Literal("hit"), word: Schema.Natural, line: Schema.Struct({ from: cell, to: cell }) }),
  Schema.Struct({ type: Schema.Literal("hint"), word: Schema.Natural, reveals: Schema.Literals(REVEALS) }),
]);

export const shared = Schema.Struct({ game: Schema.Literal("salad"), puzzle });
