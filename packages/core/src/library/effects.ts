import * as Effect from "effect/Effect";
import { loadAtlas } from "../atlas/atlas.ts";
import { placeName } from "../atlas/place.ts";
import type { Game, Parts } from "../game.ts";
import { dealerOfDeck, settingsFor } from "../hangman/deal.ts";
import { type BadGuess, hangman, type HangmanMove, MAX_MISSES } from "../hangman/rules.ts";
import { keysOfState, tilesAsText, tilesOf } from "../hangman/view.ts";
import { type BadOption, parseChoice } from "../options.ts";
import type { PartMissing } from "../ports.ts";
import { freshSeed, Rng } from "../rng.ts";
import { loneSession } from "../round/start.ts";
import { localClock } from "../round/time.ts";
import { makePuzzle, type PuzzleError } from "../salad/make.ts";
import { type BadMask, parseDirections, parseMask } from "../salad/options.ts";
import type { SaladPuzzle } from "../salad/puzzle.ts";
import { type BadLine, salad, type SaladMove } from "../salad/rules.ts";
import type { Line } from "../salad/selection.ts";
import { saladView } from "../salad/view.ts";
import { type Language, LANGUAGES } from "../words/language.ts";
import { tidy } from "../words/letters.ts";
import type { ListError, WordList } from "../words/list.ts";
import { readList as read, requireEntries } from "../words/read.ts";
import type {
  EffectGame,
  GenerateOptions,
  HangmanOptions,
  HangmanView,
  ListOptions,
  SaladGameView,
  Words,
} from "./types.ts";

export { Rng, seededRandom } from "../rng.ts";

/** Reads a list from text, or from the bytes of a text, CSV, TSV, JSON or xlsx file. */
export const readList = Effect.fnUntraced(function* (
  source: string | Uint8Array,
  options: ListOptions = {},
): Effect.fn.Return<WordList, ListError | BadOption | PartMissing> {
  return yield* read(source, { ...options, for: options.for ?? "salad", language: yield* languageIn(options) });
});

/** Makes a word search that holds every word. `Rng` gives the seed where the options have none. */
export const generate = Effect.fnUntraced(function* (
  words: Words,
  { size, shape, directions, ...options }: GenerateOptions = {},
): Effect.fn.Return<SaladPuzzle, PuzzleError | BadOption | BadMask | PartMissing, Rng> {
  const entries = words.map((word) => (typeof word === "string" ? { text: word } : word));
  const settings = {
    ...options,
    language: yield* languageIn(options),
    size: typeof size === "number" ? { width: size, height: size } : size,
    directions: yield* parseDirections(directions?.toString()),
    shape: typeof shape === "object" ? yield* parseMask(shape.join("\n"), "shape") : shape,
  };
  return yield* makePuzzle({ entries, builtIn: false }, settings, yield* seedIn(options));
});

/** Starts a round of Hangman on one of `options.words`, or on a world capital. */
export const playHangman = Effect.fnUntraced(function* (
  options: HangmanOptions = {},
): Effect.fn.Return<EffectGame<string, HangmanMove, HangmanView, BadGuess>, ListError | BadOption | PartMissing, Rng> {
  const language = yield* languageIn(options);
  const words = options.words ?? (yield* loadAtlas(language)).map(placeName);
  const { entries } = yield* requireEntries(yield* read(words, { for: "hangman", language }));
  const settings = yield* settingsFor(
    { language, options: { level: options.level, "strict-accents": options.strictAccents } },
    entries,
  );
  const puzzle = yield* dealerOfDeck({ settings, entries, isCapitals: false }, {}).deal(yield* seedIn(options), 0);
  return gameOf(hangman, puzzle, (state, isOver) => ({
    blanks: tilesAsText(tilesOf(state, isOver)),
    missesLeft: MAX_MISSES - state.misses.length,
    keys: keysOfState(state),
    facts: state.facts,
  }));
});

/** Starts a round of Word Salad. */
export function playSalad(puzzle: SaladPuzzle): Effect.Effect<EffectGame<Line, SaladMove, SaladGameView, BadLine>> {
  return Effect.sync(() => gameOf(salad, puzzle, saladView));
}

function gameOf<Of extends Parts, View>(
  game: Game<Of>,
  puzzle: Of["puzzle"],
  viewOf: (state: Of["state"], isOver: boolean) => View,
): EffectGame<Of["input"], Of["move"], View & Pick<HangmanView, "outcome" | "score">, Of["rejection"]> {
  const session = loneSession(game, puzzle, localClock(Date.now));
  return {
    view: () => ({
      outcome: session.outcome,
      score: session.result?.score ?? 0,
      ...viewOf(session.state, session.isOver),
    }),
    play: (input) => session.play(input),
    hint: () => session.hint(),
    giveUp: () => session.giveUp(),
  };
}

function languageIn({ language }: { readonly language?: Language | undefined }): Effect.Effect<Language, BadOption> {
  return Effect.map(parseChoice("language", language, LANGUAGES), (chosen) => chosen ?? "en");
}

function seedIn({ seed = "" }: { readonly seed?: string | number | undefined }): Effect.Effect<string, never, Rng> {
  return Rng.useSync((random) => tidy(String(seed)) || freshSeed(random));
}
