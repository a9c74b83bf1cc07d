import type * as Effect from "effect/Effect";
import { PUZZLE_OPTIONS } from "../engine/definition.ts";
import type { Outcome } from "../engine/game.ts";
import type { NoHints, RoundOver } from "../engine/session.ts";
import { ROUND_OPTIONS } from "../games/hangman/options.ts";
import type { Fact } from "../games/hangman/puzzle.ts";
import type { Key } from "../games/hangman/view.ts";
import { GAME_OPTION } from "../games/index.ts";
import { SALAD_OPTIONS } from "../games/salad/options.ts";
import type { SaladView } from "../games/salad/view.ts";
import type { Entry } from "../lists/list.ts";
import { PHRASE_OPTIONS, READING_OPTIONS } from "../lists/options.ts";
import { LANGUAGES } from "../locales/language.ts";
import { type GivenOptions, oneOf } from "../options.ts";

/** Words or phrases, each with a clue if you like. */
export type Words = readonly (string | Entry)[];

/** A list as text, or the bytes of its file. */
export type ListSource = string | Uint8Array | ArrayBuffer;

const LANGUAGE = {
  /** Decides the alphabet, the rude words and the capitals' names. `"en"` unless given. */
  language: oneOf(LANGUAGES),
  listLang: READING_OPTIONS.listLang,
};

const { noHeader: _noHeader, ...reading } = READING_OPTIONS;
const { level, seed, noHints } = PUZZLE_OPTIONS;
const { picture: _picture, ...guessing } = ROUND_OPTIONS;

export const LIST_READING = {
  /** `"salad"` unless given. */
  for: GAME_OPTION,
  ...LANGUAGE,
  ...reading,
  phrases: PHRASE_OPTIONS.phrases,
  /** Merges entries that differ only in their accents. */
  stripAccents: SALAD_OPTIONS.stripAccents,
  /** Keeps apart entries that only a lower-case grid tells apart, such as Maße and Masse. */
  lowercase: SALAD_OPTIONS.lowercase,
};
export const GENERATING = { ...LANGUAGE, ...PUZZLE_OPTIONS, ...SALAD_OPTIONS };
export const GUESSING = { ...LANGUAGE, level, seed, noHints, ...guessing };

/** How to read a list. */
export interface ListOptions extends GivenOptions<typeof LIST_READING> {
  /** A file name or URL. Its ending gives the format, and errors name it. */
  readonly name?: string;
}

/** The options of `wordnook make`. With the same words and seed they give the same puzzle. */
export interface GenerateOptions extends GivenOptions<typeof GENERATING> {}

/** How to play Hangman. */
export interface HangmanOptions extends GivenOptions<typeof GUESSING> {
  /** The world's capitals unless given. */
  readonly words?: Words;
}

/** What every game's view holds. */
export interface Standing {
  readonly outcome: Outcome;
  /** 0 until the game is won. */
  readonly score: number;
}

/** What a Hangman player may see. */
export interface HangmanView extends Standing {
  /** As in `_ a _ _ _`, and the whole answer once the game is over. */
  readonly blanks: string;
  readonly missesLeft: number;
  /** The alphabet to offer, with what has been guessed. */
  readonly keys: readonly Key[];
  /** What the level and the hints have told. */
  readonly facts: readonly Fact[];
}

/** What a Word Salad player may see, beside the puzzle's grid. */
export type SaladGameView = Standing & SaladView;

/** A round in progress. Its clock starts with the first move. */
export interface Game<Input, Move, View> {
  /** How the round stands now. */
  readonly view: () => View;
  /** Rejects, at no cost, an input that is no move. */
  readonly play: (input: Input) => Promise<Move>;
  /** Takes the next hint, which costs points. */
  readonly hint: () => Promise<Move>;
  /** Ends the round as lost. */
  readonly giveUp: () => Promise<void>;
}

/** A `Game` whose moves are Effect values. Its members mean the same. */
export interface EffectGame<Input, Move, View, Rejection> {
  readonly view: () => View;
  readonly play: (input: Input) => Effect.Effect<Move, Rejection | RoundOver>;
  readonly hint: () => Effect.Effect<Move, NoHints | RoundOver>;
  readonly giveUp: () => Effect.Effect<void>;
}
