import * as Schema from "effect/Schema";
import { REGIONS } from "../../atlas/place.ts";
import { LEVELS } from "../../engine/game.ts";
import { MAX_ENTRY_LENGTH } from "../../lists/list.ts";
import { entry, language, text } from "../../lists/schema.ts";
import { graphemes, isLetter } from "../../text/letters.ts";
import { PICTURES } from "./puzzle.ts";

const region = Schema.Literals(REGIONS);

const fact = Schema.Union([
  Schema.Struct({ kind: Schema.Literal("region"), region }),
  Schema.Struct({ kind: Schema.Literals(["clue", "country"]), text }),
]);

const settings = Schema.Struct({
  subject: Schema.Literals(["place", "word"]),
  language,
  level: Schema.Literals(LEVELS),
  picture: Schema.Literals(PICTURES),
  strictAccents: Schema.Boolean,
  title: Schema.optionalKey(text),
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
  answer: text,
  given: Schema.optionalKey(fact),
  givenKey: Schema.optionalKey(text),
  facts: Schema.Array(fact),
  place: Schema.optionalKey(
    Schema.Struct({ code: text, capital: text, country: text, region, note: Schema.optionalKey(text) }),
  ),
});

export const move = Schema.Union([
  Schema.Struct({ type: Schema.Literals(["hit", "miss", "hint"]), key: text }),
  Schema.Struct({ type: Schema.Literal("hint"), fact }),
]);

const deck = Schema.Struct({
  settings,
  entries: Schema.Array(playable).check(Schema.isMinLength(1)),
  isCapitals: Schema.Boolean,
  seed: Schema.optionalKey(text),
});

export const shared = Schema.Struct({ game: Schema.Literal("hangman"), deck });
