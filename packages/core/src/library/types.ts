import type * as Effect from "effect/Effect";
import type { Outcome } from "../game.ts";
import type { Fact } from "../hangman/puzzle.ts";
import type { Key } from "../hangman/view.ts";
import type { Level } from "../options.ts";
import type { NoHints, RoundOver } from "../round/session.ts";
import type { Direction, Size } from "../salad/grid.ts";
import type { PuzzleOptions, ShapeName } from "../salad/options.ts";
import type { SaladView } from "../salad/view.ts";
import type { Entry } from "../words/entry.ts";
import type { Language } from "../words/language.ts";
import type { ReadOptions } from "../words/list.ts";

export type Words = readonly (string | Entry)[];

/** How to read a list. `for` is `"salad"` and `language` is `"en"` unless given. */
export type ListOptions = Partial<ReadOptions>;

/** The options of `wordnook make`. With the same words and seed they give the same puzzle. */
export interface GenerateOptions extends Partial<Omit<PuzzleOptions, "size" | "directions" | "shape">> {
  /** Random unless given. */
  readonly seed?: string | number;
  /** Suits the list unless given. */
  readonly size?: number | Size;
  readonly directions?: "straight" | "forward" | "all" | readonly Direction[];
  /** A shape's name, or the rows of a drawing in which `#` is a cell. */
  readonly shape?: ShapeName | readonly string[];
}

/** How to play Hangman. */
export interface HangmanOptions {
  /** The world's capitals unless given. */
  readonly words?: Words;
  readonly language?: Language;
  readonly level?: Level;
  readonly seed?: string | number;
  readonly strictAccents?: boolean;
}

interface Standing {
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

/** A `Game` whose moves are Effect values. */
export interface EffectGame<Input, Move, View, Rejection> {
  readonly view: () => View;
  readonly play: (input: Input) => Effect.Effect<Move, Rejection | RoundOver>;
  readonly hint: () => Effect.Effect<Move, NoHints | RoundOver>;
  readonly giveUp: () => Effect.Effect<void>;
}
