// The package's main export. Whatever is offered here stays supported.
import type { Guess, HangmanMove } from "../games/hangman/rules.ts";
import { gridAsText } from "../games/salad/print/text.ts";
import type { SaladMove, SaladPuzzle } from "../games/salad/schema.ts";
import type { Line } from "../games/salad/selection.ts";
import type { WordList } from "../lists/list.ts";
import { type Rejection, settle } from "./bridge.ts";
import * as effects from "./effects.ts";
import type {
  EffectGame,
  Game,
  GenerateOptions,
  HangmanOptions,
  HangmanView,
  ListOptions,
  ListSource,
  SaladGameView,
  Words,
} from "./types.ts";

export { type Failure, WordnookError } from "./bridge.ts";
export type { Outcome } from "../engine/game.ts";
export type { Fact } from "../games/hangman/puzzle.ts";
export type { Guess } from "../games/hangman/rules.ts";
export type { HangmanMove } from "../games/hangman/rules.ts";
export type { Key } from "../games/hangman/view.ts";
export type { Level } from "../engine/game.ts";
export type { Cell, Direction, Size } from "../games/salad/grid.ts";
export type { Effort, ShapeName } from "../games/salad/options.ts";
export type { PlacedWord, SaladPuzzle } from "../games/salad/schema.ts";
export type { SaladMove } from "../games/salad/schema.ts";
export type { Line } from "../games/salad/selection.ts";
export type { Entry } from "../lists/list.ts";
export type { Language } from "../locales/language.ts";
export type { Notice, PassedOver, Skipped, WordList } from "../lists/list.ts";
export type {
  EffectGame,
  Game,
  GenerateOptions,
  HangmanOptions,
  HangmanView,
  ListOptions,
  ListSource,
  SaladGameView,
  Words,
} from "./types.ts";

/** The same functions as Effect values with tagged errors, and the `Rng` service that they require. */
export * as effects from "./effects.ts";

/** Reads a list from text, or from the bytes of a text, CSV, TSV, JSON or xlsx file. */
export function readList(source: ListSource, options: ListOptions = {}): Promise<WordList> {
  return settle(effects.readList(source, options));
}

/** Makes a word search that holds every word, or rejects with the reason and a size that would do. */
export function generate(words: Words, options: GenerateOptions = {}): Promise<SaladPuzzle> {
  return settle(effects.generate(words, options));
}

/** A puzzle's grid, one row a line with a space between letters. */
export function toText(puzzle: SaladPuzzle): string {
  return gridAsText(puzzle).join("\n");
}

/** Starts a round of Hangman on one of `options.words`, or on a world capital. A move is one letter, or `{ answer }` for the whole. */
export async function playHangman(options: HangmanOptions = {}): Promise<Game<Guess, HangmanMove, HangmanView>> {
  return withPromises(await settle(effects.playHangman(options)));
}

/** Starts a round of Word Salad. A move is a line from one cell to another. */
export async function playSalad(puzzle: SaladPuzzle): Promise<Game<Line, SaladMove, SaladGameView>> {
  return withPromises(await settle(effects.playSalad(puzzle)));
}

function withPromises<Input, Move, View>(game: EffectGame<Input, Move, View, Rejection>): Game<Input, Move, View> {
  return {
    view: game.view,
    play: (input) => settle(game.play(input)),
    hint: () => settle(game.hint()),
    giveUp: () => settle(game.giveUp()),
  };
}
