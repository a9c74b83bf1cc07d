// What is stored of a round. Others import only its types, since the schema library is half as large as an element.
import * as Schema from "effect/Schema";
import { text } from "../lists/schema.ts";
import { LEVELS } from "./game.ts";

/** It becomes part of a file's name. */
const namePart = Schema.String.check(Schema.isPattern(/^[a-z0-9-]{1,40}$/));
export const day = Schema.String.check(Schema.isPattern(/^\d{4}-\d\d-\d\d$/));
export const milliseconds = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: Date.UTC(9999, 0) }));

const options = Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Boolean, Schema.Undefined]));

export const origin = Schema.Struct({
  /** A fingerprint of the list, the options and, for a daily puzzle, the day. */
  key: namePart,
  seed: text,
  turn: Schema.Natural,
  /** The name of the built-in list, if it is one. */
  list: Schema.optionalKey(text),
  listTitle: Schema.optionalKey(text),
  /** What was asked of the built-in list. A save holds no list of the user's own, so such a series can't go on. */
  options: Schema.optionalKey(options),
  /** It came as a share code or a puzzle file. */
  isShared: Schema.optionalKey(Schema.Boolean),
  /** That code, so that "Continue" leads back to its link. */
  code: Schema.optionalKey(Schema.String.check(Schema.isPattern(/^[\w-]+$/))),
  /** The options that the page gave beside the code, such as a time limit. */
  codeOptions: Schema.optionalKey(options),
  /** Which of several equal games on one page it is, if not the first. */
  slot: Schema.optionalKey(Schema.Natural),
  /** The words that earlier rounds of the series had, since the list was last used up. */
  used: Schema.optionalKey(Schema.Array(text)),
  /** It is the daily puzzle of this earlier day, and is not scored. */
  pastDay: Schema.optionalKey(day),
  /** `words` is a fingerprint of the list and its language, and `entries` of a user's own list alone. */
  daily: Schema.optionalKey(Schema.Struct({ day, words: namePart, entries: Schema.optionalKey(namePart) })),
});

export const tally = Schema.Struct({
  /** This and `solved` count words. */
  total: Schema.Natural,
  solved: Schema.Natural,
  hints: Schema.Natural,
  misses: Schema.Natural,
  elapsedMs: milliseconds,
  /** The words of finished rounds that were not solved. */
  missed: Schema.Array(text),
});

/** `before` tallies the earlier rounds. Each game adds the puzzles `ahead`, which a save only counts, as `left`. */
export const set = Schema.Struct({ length: Schema.Natural, before: tally, left: Schema.optionalKey(Schema.Natural) });

/** Each game adds its puzzle, its set and its moves. */
export const round = Schema.Struct({
  /** Sorts in the order in which rounds were started. */
  id: namePart,
  origin,
  timeLimitMs: Schema.optionalKey(milliseconds),
  elapsedMs: milliseconds,
  stopped: Schema.optionalKey(Schema.Literals(["gaveUp", "timeUp"])),
});

export const result = Schema.Struct({
  game: namePart,
  won: Schema.Boolean,
  level: Schema.Literals(LEVELS),
  score: Schema.Natural,
  /** When it ended, in milliseconds since 1970. */
  at: milliseconds,
  elapsedMs: milliseconds,
  misses: Schema.Natural,
  hints: Schema.Natural,
  /** The day whose daily puzzle this was. */
  day: Schema.optionalKey(day),
  /** That day had passed. It is stored, since `at` falls on another day for a player who has since travelled. */
  late: Schema.optionalKey(Schema.Boolean),
  /** What a list of high scores calls the puzzle. */
  puzzle: Schema.optionalKey(text),
  /** The ISO code of the state whose capital was the answer. */
  place: Schema.optionalKey(text),
});
