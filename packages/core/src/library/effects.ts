import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { GameRules, GameTypes } from "../engine/game.ts";
import { loneSession } from "../engine/session.ts";
import type { BadShare } from "../engine/sharing.ts";
import { deckOf, hangman } from "../games/hangman/definition.ts";
import { type BadGuess, type Guess, type HangmanMove, missesLeft } from "../games/hangman/rules.ts";
import { keysOfState, tilesAsText, tilesOf } from "../games/hangman/view.ts";
import { GAMES } from "../games/index.ts";
import { salad } from "../games/salad/definition.ts";
import type { PuzzleError } from "../games/salad/generator/errors.ts";
import { loadGenerator } from "../games/salad/generator/make.ts";
import type { SaladMove, SaladPuzzle } from "../games/salad/schema.ts";
import type { Line } from "../games/salad/selection.ts";
import { saladView } from "../games/salad/view.ts";
import { bundledLists } from "../lists/built-in-bundled.ts";
import { BuiltInLists, openBuiltInList } from "../lists/built-in.ts";
import { chooseList } from "../lists/choice.ts";
import type { Entry, ListError, WordList } from "../lists/list.ts";
import { readList as read } from "../lists/read.ts";
import { parseOptions } from "../options.ts";
import { Files, lazily, type LoadFailed } from "../services/files.ts";
import { freshSeed, Rng } from "../services/rng.ts";
import { cleanText } from "../text/letters.ts";
import { checkArgument, checkOptions, type Kind, KINDS } from "./arguments.ts";
import type { BadArgument, BadLine, BadMask, CallError, FileError } from "./errors.ts";
import type { GenerateOptions, HangmanOptions, LanguageOptions, ListOptions, MakeOptions } from "./options.ts";
import { GENERATING, GUESSING, LANGUAGE, LIST_READING } from "./rows.ts";
import type { EffectGame, GameStatus, HangmanView, ListSource, SaladGameView, Words } from "./types.ts";

export { Rng, seededRandom } from "../services/rng.ts";

/** Reads a list from text, or from the bytes of a file in any of the formats. */
export const readList = Effect.fnUntraced(function* (
  source: ListSource,
  options: ListOptions = {},
): Effect.fn.Return<WordList, ListError | CallError | LoadFailed> {
  yield* checkArgument("source", source, KINDS.source);
  yield* checkOptions(options, LIST_READING, { name: KINDS.name });
  const { for: game = "salad", language = "en", ...reading } = yield* parseOptions(LIST_READING, options);
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  return yield* read(bytes, { ...reading, use: GAMES[game].list, language, name: options.name });
});

/** The entries of a list that ships with Wordnook. */
export const builtInList = Effect.fnUntraced(function* (
  name: string,
  options: LanguageOptions = {},
): Effect.fn.Return<readonly Entry[], CallError | LoadFailed> {
  yield* checkArgument("name", name, KINDS.name);
  yield* checkOptions(options, LANGUAGE);
  const { language = "en" } = yield* parseOptions(LANGUAGE, options);
  return (yield* Effect.provideService(openBuiltInList(name, language), BuiltInLists, bundledLists())).entries;
});

/** Makes a word search that holds every word. `Rng` gives the seed where the options have none. */
export const generate = Effect.fnUntraced(function* (
  words: Words,
  options: GenerateOptions = {},
): Effect.fn.Return<SaladPuzzle, PuzzleError | CallError | BadMask | LoadFailed, Rng> {
  yield* checkArgument("words", words, KINDS.words);
  yield* checkOptions(options, GENERATING);
  // Only a typed option can name a file.
  const parsing = Effect.catchTag(parseOptions(GENERATING, options), "FileUnreadable", Effect.die);
  const { language = "en", seed, ...settings } = yield* parsing;
  const makePuzzle = yield* loadGenerator({ entries: words.map(entryOf), builtIn: false }, { ...settings, language });
  return yield* makePuzzle(seed ?? (yield* Rng.useSync(freshSeed)));
});

/** Makes the file that `wordnook make` writes. Without `words`, it takes the built-in `options.list`. */
export function make(
  words: Words | ListSource | undefined,
  options: MakeOptions = {},
): Effect.Effect<
  Uint8Array<ArrayBuffer>,
  ListError | PuzzleError | CallError | BadMask | FileError | BadShare | LoadFailed,
  Rng
> {
  return Effect.flatMap(
    lazily(() => import("./make.ts")),
    (part) => part.make(words, options),
  );
}

/** Starts a round of Hangman on one of `options.words`, on a built-in `list`, or on a world capital. */
export const playHangman = Effect.fnUntraced(function* (
  options: HangmanOptions = {},
): Effect.fn.Return<
  EffectGame<Guess, HangmanMove, HangmanView, BadGuess | BadArgument>,
  ListError | CallError | LoadFailed,
  Rng
> {
  yield* checkOptions(options, GUESSING, { words: KINDS.words });
  const { language = "en", list, region, ...settings } = yield* parseOptions(GUESSING, options);
  const request = {
    language,
    words: options.words ?? undefined,
    options: { list, region, "list-lang": settings.listLang },
  };
  const chosen = yield* chooseList(hangman.list, request).pipe(
    Effect.provideService(BuiltInLists, bundledLists()),
    // The request names no file.
    Effect.provideService(Files, { read: Effect.die }),
    Effect.catchTag("FileUnreadable", Effect.die),
  );
  const { deal } = yield* hangman.open({ game: "hangman", deck: deckOf(chosen, { language }, settings) });
  const puzzle = yield* deal(settings.seed ?? (yield* Rng.useSync(freshSeed)), 0);
  return yield* playable(hangman, puzzle, KINDS.guess, (state, isOver) => ({
    blanks: tilesAsText(tilesOf(state, isOver)),
    missesLeft: missesLeft(state),
    keys: keysOfState(state),
    facts: state.facts,
  }));
});

/** Starts a round of Word Salad. The puzzle is checked, so it may come from a file. */
export function playSalad(
  puzzle: SaladPuzzle,
): Effect.Effect<
  EffectGame<Line, SaladMove, SaladGameView, BadLine | BadArgument>,
  BadShare | BadArgument | LoadFailed
> {
  return checkArgument("puzzle", puzzle, KINDS.puzzle).pipe(
    Effect.andThen(lazily(() => import("../engine/code.ts"))),
    Effect.flatMap(({ checkShared }) => checkShared(salad, { game: "salad", puzzle })),
    Effect.flatMap((checked) => playable(salad, checked.puzzle, KINDS.line, saladView)),
  );
}

/** A puzzle holds only clean text, or it would be refused when it is opened again. */
function entryOf(word: string | Entry): Entry {
  const entry: Entry = typeof word === "string" ? { text: word } : word;
  const clue = cleanText(entry.clue ?? "");
  return { text: cleanText(entry.text), ...(clue && { clue }) };
}

function playable<Of extends GameTypes, View>(
  game: GameRules<Of>,
  puzzle: Of["puzzle"],
  move: Kind,
  viewOf: (state: Of["state"], isOver: boolean) => View,
): Effect.Effect<EffectGame<Of["input"], Of["move"], View & GameStatus, Of["rejection"] | BadArgument>> {
  return Clock.clockWith((clock) => {
    const session = loneSession(game, puzzle, clock);
    return Effect.succeed({
      view: () => ({
        outcome: session.outcome,
        score: session.result?.score ?? 0,
        ...viewOf(session.state, session.isOver),
      }),
      play: (input: Of["input"]) => Effect.flatMap(checkArgument("move", input, move), () => session.play(input)),
      hint: () => session.hint(),
      giveUp: () => session.giveUp(),
    });
  });
}
