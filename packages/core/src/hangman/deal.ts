import * as Effect from "effect/Effect";
import { loadAtlas } from "../atlas/atlas.ts";
import { chooseList, type GameRequest, type ListFailure } from "../lists.ts";
import { type BadOption, LEVELS, parseChoice } from "../options.ts";
import type { Files, PartMissing, Shelf } from "../ports.ts";
import { type Random, seededRandom, shuffled } from "../rng.ts";
import { type Dealer, parseTerms, type Terms } from "../round/dealer.ts";
import type { Entry } from "../words/entry.ts";
import { lower, tidy } from "../words/letters.ts";
import type { WordList } from "../words/list.ts";
import { type HangmanPuzzle, type HangmanSettings, PICTURES, puzzleFor } from "./puzzle.ts";
import { type Hangman, hangman } from "./rules.ts";

/** A list with the way it is played. This is what a Hangman share code holds. */
export interface Deck {
  readonly settings: HangmanSettings;
  readonly entries: readonly Entry[];
  /** The built-in capitals, whose every line ends in a country. */
  readonly isCapitals: boolean;
  /** Gives everyone who plays the deck the same order. */
  readonly seed?: string;
}

export interface HangmanDealer extends Dealer<Hangman, PartMissing> {
  readonly deck: Deck;
}

/** Checks a request's options and reads its list. */
export const prepareHangman = Effect.fnUntraced(function* (
  request: GameRequest,
): Effect.fn.Return<HangmanDealer & { readonly reading: WordList }, ListFailure, Files | Shelf> {
  const terms = yield* parseTerms(request.options);
  const list = yield* chooseList("hangman", request, loadAtlas(request.language));
  const settings = yield* settingsFor(request, list.entries);
  const deck = {
    settings,
    entries: list.entries,
    isCapitals: list.builtIn?.list === "capitals",
    ...(terms.seed && { seed: terms.seed }),
  };
  return { ...dealerOfDeck(deck, terms), builtIn: list.builtIn, reading: list.reading };
});

export const settingsFor = Effect.fnUntraced(function* (
  { language, options, file }: GameRequest,
  entries: readonly Entry[],
): Effect.fn.Return<HangmanSettings, BadOption> {
  const title = tidy(options.title ?? "");
  return {
    ...(title && { title }),
    subject: isAboutPlaces(entries, file) ? "place" : "word",
    language,
    level: (yield* parseChoice("level", options.level, LEVELS)) ?? "normal",
    picture: (yield* parseChoice("picture", options.picture, PICTURES)) ?? "gallows",
    strictAccents: options["strict-accents"] ?? false,
  };
});

function isAboutPlaces(entries: readonly Entry[], file = ""): boolean {
  if (/capital[^/\\]*$/.test(lower(file))) return true;
  const pairs = entries.filter(({ text }) => /^\p{Lu}[^,]*, ?\p{Lu}/u.test(text));
  return pairs.length * 2 > entries.length;
}

export function dealerOfDeck(deck: Deck, terms: Terms): HangmanDealer {
  const { settings, entries, isCapitals } = deck;
  const deal = Effect.fnUntraced(function* (seed: string, turn: number): Effect.fn.Return<HangmanPuzzle, PartMissing> {
    const atlas = settings.subject === "place" ? yield* loadAtlas(settings.language) : [];
    const entry = entryOfTurn(entries, turn, (pass) => seededRandom(`${seed}/${pass}`));
    return puzzleFor(entry, settings, atlas, isCapitals);
  });
  return {
    game: hangman,
    terms: { ...terms, seed: terms.seed ?? deck.seed },
    words: [settings.language, entries],
    settings,
    deal,
    deck,
  };
}

/** Each pass through the list is a shuffle of its own, and never starts with the entry that ended the one before. */
function entryOfTurn(entries: readonly Entry[], turn: number, randomOfPass: (pass: number) => Random): Entry {
  // Two entries can only take turns.
  const pass = entries.length > 2 ? Math.floor(turn / entries.length) : 0;
  const order = shuffled(entries, randomOfPass(pass));
  const position = turn % entries.length;
  const wouldRepeat = pass > 0 && position < 2 && order[0] === shuffled(entries, randomOfPass(pass - 1)).at(-1);
  return order[wouldRepeat ? 1 - position : position]!;
}
