import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { loadAtlas } from "../atlas/atlas.ts";
import { placeName } from "../atlas/place.ts";
import type { Game, Parts } from "../game.ts";
import { dealerOfDeck, settingsFor } from "../hangman/deal.ts";
import { type BadGuess, hangman, type HangmanMove, MAX_MISSES } from "../hangman/rules.ts";
import { keysOfState, tilesAsText, tilesOf } from "../hangman/view.ts";
import { GAME_KINDS } from "../kinds.ts";
import { type BadOption, LEVELS, parseChoice, parseWhole } from "../options.ts";
import { lazily, type PartMissing } from "../ports.ts";
import { freshSeed, Rng } from "../rng.ts";
import type { BadShare } from "../round/share-errors.ts";
import { loneSession } from "../round/start.ts";
import { localClock } from "../round/time.ts";
import { makePuzzle, type PuzzleError } from "../salad/make.ts";
import { type BadMask, EFFORTS, formatSize, parseDirections, parseMask, parseSize, SHAPES } from "../salad/options.ts";
import { MAX_WORDS, type SaladPuzzle } from "../salad/puzzle.ts";
import { type BadLine, salad, type SaladMove } from "../salad/rules.ts";
import type { Line } from "../salad/selection.ts";
import { saladView } from "../salad/view.ts";
import type { Entry } from "../words/entry.ts";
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
  ListSource,
  SaladGameView,
  Standing,
  Words,
} from "./types.ts";

export { Rng, seededRandom } from "../rng.ts";

/** Reads a list from text, or from the bytes of a text, CSV, TSV, JSON or xlsx file. */
export const readList = Effect.fnUntraced(function* (
  source: ListSource,
  options: ListOptions = {},
): Effect.fn.Return<WordList, ListError | BadOption | PartMissing> {
  return yield* read(source instanceof ArrayBuffer ? new Uint8Array(source) : source, {
    ...options,
    for: (yield* parseChoice("for", options.for, GAME_KINDS)) ?? "salad",
    language: yield* languageIn(options),
    column: options.column?.toString(),
    clueColumn: options.clueColumn?.toString(),
    sheet: options.sheet?.toString(),
  });
});

/** Makes a word search that holds every word. `Rng` gives the seed where the options have none. */
export const generate = Effect.fnUntraced(function* (
  words: Words,
  { size, shape, directions, ...options }: GenerateOptions = {},
): Effect.fn.Return<SaladPuzzle, PuzzleError | BadOption | BadMask | PartMissing, Rng> {
  const settings = {
    ...options,
    language: yield* languageIn(options),
    level: yield* parseChoice("level", options.level, LEVELS),
    effort: yield* parseChoice("effort", options.effort, EFFORTS),
    pick: yield* parseWhole("pick", options.pick?.toString(), 1, MAX_WORDS),
    size: yield* parseSize(typeof size === "object" ? formatSize(size) : size?.toString()),
    directions: yield* parseDirections(directions?.toString()),
    shape:
      typeof shape === "object"
        ? yield* parseMask(shape.join("\n"), "shape")
        : yield* parseChoice("shape", shape, SHAPES),
    title: tidy(options.title ?? ""),
  };
  return yield* makePuzzle({ entries: words.map(entryOf), builtIn: false }, settings, yield* seedIn(options));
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
  return yield* gameOf(hangman, puzzle, (state, isOver) => ({
    blanks: tilesAsText(tilesOf(state, isOver)),
    missesLeft: MAX_MISSES - state.misses.length,
    keys: keysOfState(state),
    facts: state.facts,
  }));
});

/** Starts a round of Word Salad. The puzzle is checked, so it may come from a file. */
export function playSalad(
  puzzle: SaladPuzzle,
): Effect.Effect<EffectGame<Line, SaladMove, SaladGameView, BadLine>, BadShare | PartMissing> {
  return lazily(() => import("../share.ts")).pipe(
    Effect.flatMap(({ openPuzzle }) => openPuzzle(puzzle)),
    Effect.flatMap((checked) => gameOf(salad, checked, saladView)),
  );
}

/** A puzzle holds only tidy text, or it would be refused when it is opened again. */
function entryOf(word: string | Entry): Entry {
  const { text, clue = "" } = typeof word === "string" ? { text: word } : word;
  return tidy(clue) ? { text: tidy(text), clue: tidy(clue) } : { text: tidy(text) };
}

function gameOf<Of extends Parts, View>(
  game: Game<Of>,
  puzzle: Of["puzzle"],
  viewOf: (state: Of["state"], isOver: boolean) => View,
): Effect.Effect<EffectGame<Of["input"], Of["move"], View & Standing, Of["rejection"]>> {
  return Clock.clockWith((clock) => {
    const session = loneSession(
      game,
      puzzle,
      localClock(() => clock.currentTimeMillisUnsafe()),
    );
    return Effect.succeed({
      view: () => ({
        outcome: session.outcome,
        score: session.result?.score ?? 0,
        ...viewOf(session.state, session.isOver),
      }),
      play: (input: Of["input"]) => session.play(input),
      hint: () => session.hint(),
      giveUp: () => session.giveUp(),
    });
  });
}

function languageIn({ language }: { readonly language?: Language | undefined }): Effect.Effect<Language, BadOption> {
  return Effect.map(parseChoice("language", language, LANGUAGES), (chosen) => chosen ?? "en");
}

function seedIn({ seed = "" }: { readonly seed?: string | number | undefined }): Effect.Effect<string, never, Rng> {
  return Rng.useSync((random) => tidy(String(seed)) || freshSeed(random));
}
