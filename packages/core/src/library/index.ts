// The package's main export. A program that uses it as docs/library.md describes keeps working from one release to the
// next, or else the changelog gives the step to take. All that the manual does not show may change.
import * as Effect from "effect/Effect";
import type { Guess, HangmanMove } from "../games/hangman/rules.ts";
import { gridAsText } from "../games/salad/print/text.ts";
import type { SaladMove, SaladPuzzle } from "../games/salad/schema.ts";
import type { Line } from "../games/salad/selection.ts";
import type { Entry, WordList } from "../lists/list.ts";
import { Rng, systemRandom } from "../services/rng.ts";
import { checkArgument, KINDS } from "./arguments.ts";
import * as effects from "./effects.ts";
import { type Failure, WordnookError } from "./errors.ts";
import type { GenerateOptions, HangmanOptions, LanguageOptions, ListOptions, MakeOptions } from "./options.ts";
import { explain } from "./sentences.ts";
import type { EffectGame, Game, HangmanView, ListSource, SaladGameView, Words } from "./types.ts";

export type { Region } from "../atlas/place.ts";
export type { Level, Outcome } from "../engine/game.ts";
export type { Fact } from "../games/hangman/puzzle.ts";
export type { Guess, HangmanMove } from "../games/hangman/rules.ts";
export type { Cell, Direction, Size } from "../games/salad/grid.ts";
export type { PlacedWord, SaladMove, SaladPuzzle } from "../games/salad/schema.ts";
export type { Line } from "../games/salad/selection.ts";
export type { Entry, Notice, PassedOver, Skipped, WordList } from "../lists/list.ts";
export type { Language } from "../locales/language.ts";
export { type Failure, WordnookError } from "./errors.ts";
export type { Effort, GenerateOptions, HangmanOptions, ListOptions, MakeOptions, ShapeName } from "./options.ts";
export type { EffectGame, Game, HangmanView, Key, ListSource, SaladGameView, Words } from "./types.ts";

/** The same functions as Effect values with tagged errors, and the `Rng` service that they require. */
export * as effects from "./effects.ts";

/** Reads a list from text, or from the bytes of a file in any of the formats. */
export function readList(source: ListSource, options: ListOptions = {}): Promise<WordList> {
  return settle(effects.readList(source, options));
}

/** The entries of a list that ships with Wordnook, such as `"animals"`. */
export function builtInList(name: string, options: LanguageOptions = {}): Promise<readonly Entry[]> {
  return settle(effects.builtInList(name, options));
}

/** Makes the file that `wordnook make` writes. Without `words`, it takes the built-in `options.list`. */
export function make(
  words: Words | ListSource | undefined,
  options: MakeOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return settle(effects.make(words, options));
}

/** Makes a word search that holds every word, or rejects with the reason and a size that would do. */
export function generate(words: Words, options: GenerateOptions = {}): Promise<SaladPuzzle> {
  return settle(effects.generate(words, options));
}

/** A puzzle's grid, one row a line with a space between letters. */
export function toText(puzzle: SaladPuzzle): string {
  Effect.runSync(withSentence(checkArgument("puzzle", puzzle, KINDS.puzzle)));
  return gridAsText(puzzle).join("\n");
}

/** Starts a round of Hangman on one of `options.words`, a built-in `list` or a world capital. A move is one letter, or `{ answer }` for the whole. */
export async function playHangman(options: HangmanOptions = {}): Promise<Game<Guess, HangmanMove, HangmanView>> {
  return withPromises(await settle(effects.playHangman(options)));
}

/** Starts a round of Word Salad. A move is a line from one cell to another. */
export async function playSalad(puzzle: SaladPuzzle): Promise<Game<Line, SaladMove, SaladGameView>> {
  return withPromises(await settle(effects.playSalad(puzzle)));
}

function withSentence<Value, Needs>(
  effect: Effect.Effect<Value, Failure, Needs>,
): Effect.Effect<Value, WordnookError, Needs> {
  return Effect.mapError(effect, (cause) => new WordnookError(explain(cause), { cause }));
}

function settle<Value>(effect: Effect.Effect<Value, Failure, Rng>): Promise<Value> {
  return Effect.runPromise(Effect.provideService(withSentence(effect), Rng, systemRandom));
}

function withPromises<Input, Move, View>(game: EffectGame<Input, Move, View, Failure>): Game<Input, Move, View> {
  return {
    view: game.view,
    play: (input) => settle(game.play(input)),
    hint: () => settle(game.hint()),
    giveUp: () => settle(game.giveUp()),
  };
}
