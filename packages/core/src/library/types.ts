// The published types of games. They are written out, so that a program's editor shows nothing of Wordnook's insides.
import type * as Effect from "effect/Effect";
import type { Outcome } from "../engine/game.ts";
import type { NoHints, RoundOver } from "../engine/session.ts";
import type { Fact } from "../games/hangman/puzzle.ts";
import type { Cell, Direction } from "../games/salad/grid.ts";
import type { Line } from "../games/salad/selection.ts";
import type { Entry } from "../lists/list.ts";

/** Words or phrases, each with a clue and a group if you like. */
export type Words = readonly (string | Entry)[];

/** A list as text, or the bytes of its file. */
export type ListSource = string | Uint8Array | ArrayBuffer;

/** What every game's view holds. */
export interface GameStatus {
  readonly outcome: Outcome;
  /** 0 until the game is won. */
  readonly score: number;
}

/** A key of Hangman's keyboard. */
export interface Key {
  readonly letter: string;
  readonly state: "unused" | "hit" | "miss";
}

/** What a Hangman player may see. */
export interface HangmanView extends GameStatus {
  /** As in `_ a _ _ _`, and the whole answer once the game is over. */
  readonly blanks: string;
  readonly missesLeft: number;
  /** The alphabet to offer, with what has been guessed. */
  readonly keys: readonly Key[];
  /** What the level and the hints have told. */
  readonly facts: readonly Fact[];
}

/** What a Word Salad player may see, beside the puzzle's grid. */
export interface SaladGameView extends GameStatus {
  /** In alphabetical order. `word` is the index in the puzzle, and `answer` the word behind a clue, once it may be seen. */
  readonly words: readonly {
    readonly word: number;
    readonly label: string;
    readonly answer?: string;
    readonly isFound: boolean;
    readonly isHinted: boolean;
  }[];
  /** In the order of finding. Once the round is over, the words that were not found follow. */
  readonly strokes: readonly (Line & { readonly word: number; readonly isFound: boolean })[];
  /** Where the words that are still to be found start, if the puzzle marks that. */
  readonly firstLetters?: readonly Cell[];
  readonly hint?: Cell & { readonly direction?: Direction };
  /** The hidden message and its cells, once the round is over. */
  readonly message?: { readonly text: string; readonly cells: readonly Cell[] };
}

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
