import type * as Effect from "effect/Effect";
import type { Outcome } from "../game.ts";
import type { Fact } from "../hangman/puzzle.ts";
import type { Key } from "../hangman/view.ts";
import type { Level } from "../options.ts";
import type { NoHints, RoundOver } from "../round/session.ts";
import type { Direction, Size } from "../salad/grid.ts";
import type { Effort, ShapeName } from "../salad/options.ts";
import type { SaladView } from "../salad/view.ts";
import type { Entry } from "../words/entry.ts";
import type { Language } from "../words/language.ts";

/** Words or phrases, each with a clue if you like. */
export type Words = readonly (string | Entry)[];

/** A list as text, or the bytes of its file. */
export type ListSource = string | Uint8Array | ArrayBuffer;

/** How to read a list. */
export interface ListOptions {
  /** `"salad"` unless given. */
  readonly for?: "hangman" | "salad";
  /** `"en"` unless given. */
  readonly language?: Language;
  /** A file name or URL. Its ending gives the format, and errors name it. */
  readonly name?: string;
  /** A header's name, a number from 1, or `all`. It also reads a text as a table. */
  readonly column?: string | number;
  /** A header's name, a number from 1, or `none`. */
  readonly clueColumn?: string | number;
  /** A sheet's name, or a number from 1. */
  readonly sheet?: string | number;
  /** Whether the list starts with a header. Guessed unless given. */
  readonly header?: boolean;
  /** In a text for Word Salad, spaces never part entries. */
  readonly phrases?: boolean;
  /** Merges entries that differ only in their accents. */
  readonly stripAccents?: boolean;
}

/** The options of `wordnook make`. With the same words and seed they give the same puzzle. */
export interface GenerateOptions {
  /** Random unless given. */
  readonly seed?: string | number;
  /** Suits the list unless given. */
  readonly size?: number | Size;
  /** Right and down unless given, and all eight at the level `hard`. */
  readonly directions?: "straight" | "forward" | "all" | readonly Direction[];
  /** How many of the words to draw. */
  readonly pick?: number;
  /** A shape's name, or the rows of a drawing in which `#` is a cell. */
  readonly shape?: ShapeName | readonly string[];
  /** Spelled by the first unused cells. */
  readonly message?: string;
  /** Kept out of the grid, as the language's rude words are. */
  readonly block?: readonly string[];
  /** How long to look for room. `"normal"` unless given. */
  readonly effort?: Effort;
  /** `"normal"` unless given. At `hard` the filler is drawn from the words' own letters. */
  readonly level?: Level;
  /** Decides the alphabet and the rude words. `"en"` unless given. */
  readonly language?: Language;
  /** Writes É as E. */
  readonly stripAccents?: boolean;
  /** Shown above the puzzle. */
  readonly title?: string;
  /** Shows the grid in lower case. `grid` itself stays in upper case. */
  readonly lowercase?: boolean;
  /** Lists each word's clue in its place. */
  readonly clues?: boolean;
}

/** How to play Hangman. */
export interface HangmanOptions {
  /** The world's capitals unless given. */
  readonly words?: Words;
  /** Decides the alphabet and the capitals' names. `"en"` unless given. */
  readonly language?: Language;
  /** `"normal"` unless given. */
  readonly level?: Level;
  /** Random unless given. */
  readonly seed?: string | number;
  /** Makes an accented letter a guess of its own. */
  readonly strictAccents?: boolean;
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
