import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { loadAtlas } from "../atlas/atlas.ts";
import { placeName } from "../atlas/place.ts";
import type { Game, GameTypes } from "../engine/game.ts";
import type { BadShare } from "../engine/sharing.ts";
import { loneSession } from "../engine/start.ts";
import { deckOf, hangman } from "../games/hangman/definition.ts";
import { type BadGuess, type Guess, type HangmanMove, missesLeft } from "../games/hangman/rules.ts";
import { keysOfState, tilesAsText, tilesOf } from "../games/hangman/view.ts";
import { GAMES } from "../games/index.ts";
import { salad } from "../games/salad/definition.ts";
import type { PuzzleError } from "../games/salad/generator/errors.ts";
import { loadGenerator } from "../games/salad/generator/make.ts";
import type { BadMask } from "../games/salad/options.ts";
import type { BadLine } from "../games/salad/rules.ts";
import type { SaladMove, SaladPuzzle } from "../games/salad/schema.ts";
import type { Line } from "../games/salad/selection.ts";
import { saladView } from "../games/salad/view.ts";
import type { Entry, ListError, WordList } from "../lists/list.ts";
import { readList as read, requireEntries } from "../lists/read.ts";
import { type BadOption, parseOptions } from "../options.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { freshSeed, Rng } from "../services/rng.ts";
import { cleanText, toldLanguage } from "../text/letters.ts";
import {
  type EffectGame,
  type GenerateOptions,
  GENERATING,
  GUESSING,
  type HangmanOptions,
  type HangmanView,
  LIST_READING,
  type ListOptions,
  type ListSource,
  type SaladGameView,
  type Standing,
  type Words,
} from "./types.ts";

export { Rng, seededRandom } from "../services/rng.ts";

/** Reads a list from text, or from the bytes of a text, CSV, TSV, JSON or xlsx file. */
export const readList = Effect.fnUntraced(function* (
  source: ListSource,
  options: ListOptions = {},
): Effect.fn.Return<WordList, ListError | BadOption | LoadFailed> {
  const { for: game = "salad", language = "en", ...reading } = yield* parseOptions(LIST_READING, options);
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  return yield* read(bytes, { ...reading, use: GAMES[game].list, language, name: options.name });
});

/** Makes a word search that holds every word. `Rng` gives the seed where the options have none. */
export const generate = Effect.fnUntraced(function* (
  words: Words,
  options: GenerateOptions = {},
): Effect.fn.Return<SaladPuzzle, PuzzleError | BadOption | BadMask | LoadFailed, Rng> {
  // Only a typed option can name a file.
  const parsing = Effect.catchTag(parseOptions(GENERATING, options), "FileUnreadable", Effect.die);
  const { language = "en", seed, ...settings } = yield* parsing;
  const makePuzzle = yield* loadGenerator({ entries: words.map(entryOf), builtIn: false }, { ...settings, language });
  return yield* makePuzzle(seed ?? (yield* Rng.useSync(freshSeed)));
});

/** Starts a round of Hangman on one of `options.words`, or on a world capital. */
export const playHangman = Effect.fnUntraced(function* (
  options: HangmanOptions = {},
): Effect.fn.Return<EffectGame<Guess, HangmanMove, HangmanView, BadGuess>, ListError | BadOption | LoadFailed, Rng> {
  const { language = "en", ...settings } = yield* parseOptions(GUESSING, options);
  const words = options.words ?? (yield* loadAtlas(language)).map(placeName);
  const { entries } = yield* requireEntries(
    yield* read(words, { use: hangman.list, language, listLang: settings.listLang }),
  );
  const list = { entries, listLang: settings.listLang ?? toldLanguage(entries.map(({ text }) => text)) };
  const { deal } = yield* hangman.open({ game: "hangman", deck: deckOf(list, { language }, settings) });
  const puzzle = yield* deal(settings.seed ?? (yield* Rng.useSync(freshSeed)), 0);
  return yield* playable(hangman, puzzle, (state, isOver) => ({
    blanks: tilesAsText(tilesOf(state, isOver)),
    missesLeft: missesLeft(state),
    keys: keysOfState(state),
    facts: state.facts,
  }));
});

/** Starts a round of Word Salad. The puzzle is checked, so it may come from a file. */
export function playSalad(
  puzzle: SaladPuzzle,
): Effect.Effect<EffectGame<Line, SaladMove, SaladGameView, BadLine>, BadShare | LoadFailed> {
  return lazily(() => import("../engine/code.ts")).pipe(
    Effect.flatMap(({ checkShared }) => checkShared(salad, { game: "salad", puzzle })),
    Effect.flatMap((checked) => playable(salad, checked.puzzle, saladView)),
  );
}

/** A puzzle holds only clean text, or it would be refused when it is opened again. */
function entryOf(word: string | Entry): Entry {
  const { text, clue = "" } = typeof word === "string" ? { text: word } : word;
  return cleanText(clue) ? { text: cleanText(text), clue: cleanText(clue) } : { text: cleanText(text) };
}

function playable<Of extends GameTypes, View>(
  game: Game<Of>,
  puzzle: Of["puzzle"],
  viewOf: (state: Of["state"], isOver: boolean) => View,
): Effect.Effect<EffectGame<Of["input"], Of["move"], View & Standing, Of["rejection"]>> {
  return Clock.clockWith((clock) => {
    const session = loneSession(game, puzzle, clock);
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
