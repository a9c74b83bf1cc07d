import * as Schema from "effect/Schema";
import { CONTINENTS } from "../../atlas/place.ts";
import { LEVELS } from "../../engine/game.ts";
import { MAX_SET_LENGTH } from "../../engine/set.ts";
import { MAX_ENTRY_LENGTH } from "../../lists/list.ts";
import { entry, language, listLang, text } from "../../lists/schema.ts";
import { graphemes, isLetter } from "../../text/letters.ts";
import { MISSES, PICTURES } from "./options.ts";

const region = Schema.Literals(CONTINENTS);

export const fact = Schema.Union([
  Schema.Struct({ kind: Schema.Literal("region"), region }),
  Schema.Struct({ kind: Schema.Literals(["clue", "country", "group"]), text }),
]);

/** A save's key is made from these, so a setting at its default is left out. */
export const settings = Schema.Struct({
  /** What the prompt calls the answer. */
  subject: Schema.Literals(["place", "word"]),
  language,
  level: Schema.Literals(LEVELS),
  picture: Schema.Literals(PICTURES),
  strictAccents: Schema.Boolean,
  title: Schema.optionalKey(text),
  listLang: Schema.optionalKey(listLang),
  misses: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: MISSES.least, maximum: MISSES.most }))),
  lowercase: Schema.optionalKey(Schema.Boolean),
  noHints: Schema.optionalKey(Schema.Boolean),
  clues: Schema.optionalKey(Schema.Boolean),
  /** The title of the built-in list, which tells the player what to think of. */
  theme: Schema.optionalKey(text),
});

const playable = entry.check(
  Schema.makeFilter((value) => {
    const letters = graphemes(value.text);
    return letters.length <= MAX_ENTRY_LENGTH && letters.some(isLetter);
  }),
);

export const puzzle = Schema.Struct({
  ...settings.fields,
  entry: playable,
  /** What stands in the blanks: the whole entry, or just its capital. */
  answer: text,
  /** What `easy` shows from the start: a fact, or else a letter. */
  given: Schema.optionalKey(fact),
  givenKey: Schema.optionalKey(text),
  /** What hints tell before they turn to letters, in order. */
  facts: Schema.Array(fact),
  place: Schema.optionalKey(
    Schema.Struct({ code: text, capital: text, country: text, region, note: Schema.optionalKey(text) }),
  ),
});

export const move = Schema.Union([
  Schema.Struct({
    type: Schema.Literals(["hit", "miss", "hint"]),
    /** The letter in upper case, or with `isWhole` the text that was guessed as the whole answer. */
    key: text,
    isWhole: Schema.optionalKey(Schema.Boolean),
    /** That text named the capital without its country, and reveals only itself. */
    isCapital: Schema.optionalKey(Schema.Boolean),
  }),
  Schema.Struct({ type: Schema.Literal("hint"), fact }),
]);

export const deck = Schema.Struct({
  settings,
  entries: Schema.Array(playable).check(Schema.isMinLength(1)),
  /** The built-in capitals, whose every line ends in a country. */
  isCapitals: Schema.Boolean,
  /** Gives everyone who plays the deck the same order. */
  seed: Schema.optionalKey(text),
  /** Makes a set of so many rounds. Without it, the length follows from the list. */
  rounds: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: MAX_SET_LENGTH }))),
});

export const shared = Schema.Struct({ game: Schema.Literal("hangman"), deck });
