import * as Effect from "effect/Effect";
import { loadAtlas } from "../../atlas/atlas.ts";
import { type GameDefinition, PUZZLE_OPTIONS, type Puzzles } from "../../engine/definition.ts";
import type { ChosenList, GameRequest } from "../../lists/choice.ts";
import { type Entry, WHOLE_TEXTS } from "../../lists/list.ts";
import { type OptionValues, readOptions } from "../../options.ts";
import { LoadFailed } from "../../services/files.ts";
import { type Random, seededRandom, shuffled } from "../../services/rng.ts";
import { lower } from "../../text/letters.ts";
import { hangman as en, type HangmanMessages } from "./messages/en.ts";
import { type Deck, HANGMAN_OPTIONS, puzzleFor } from "./puzzle.ts";
import { type Hangman, hangmanRules } from "./rules.ts";

const OPTIONS = { ...PUZZLE_OPTIONS, ...HANGMAN_OPTIONS };

export const hangman: GameDefinition<Hangman, HangmanMessages> = {
  ...hangmanRules,
  tag: "hangman-game",
  options: HANGMAN_OPTIONS,
  examples: ["--region europe --level easy", "--daily", "animals.txt --picture balloons"],
  list: { ...WHOLE_TEXTS, defaultList: "capitals" },
  messages: {
    en,
    de: async () => (await import("./messages/de.ts")).hangman,
    fr: async () => (await import("./messages/fr.ts")).hangman,
    es: async () => (await import("./messages/es.ts")).hangman,
  },
  loadSchemas: () => import("./schema.ts"),
  prepare: (list, request) =>
    Effect.flatMap(readOptions(OPTIONS, request.options), (options) => puzzlesOfDeck(deckOf(list, request, options))),
  open: ({ deck }) => puzzlesOfDeck(deck),
};

export function deckOf(
  { entries, builtIn }: Pick<ChosenList, "entries" | "builtIn">,
  { language, file }: Pick<GameRequest, "language" | "file">,
  { title, seed, level = "normal", picture = "gallows", strictAccents = false }: OptionValues<typeof OPTIONS>,
): Deck {
  const subject = isAboutPlaces(entries, file) ? "place" : "word";
  return {
    settings: { ...(title && { title }), subject, language, level, picture, strictAccents },
    entries,
    isCapitals: builtIn?.list === "capitals",
    ...(seed && { seed }),
  };
}

function isAboutPlaces(entries: readonly Entry[], file = ""): boolean {
  if (/capital[^/\\]*$/.test(lower(file))) return true;
  const pairs = entries.filter(({ text }) => /^\p{Lu}[^,]*, ?\p{Lu}/u.test(text));
  return pairs.length * 2 > entries.length;
}

const puzzlesOfDeck = Effect.fnUntraced(function* (deck: Deck): Effect.fn.Return<Puzzles<Hangman>, LoadFailed> {
  const { settings, entries, isCapitals } = deck;
  const atlas = settings.subject === "place" ? yield* loadAtlas(settings.language) : [];
  return {
    words: [settings.language, entries],
    settings,
    title: settings.title,
    seed: deck.seed,
    hasMore: entries.length > 1,
    deal: (seed, turn) =>
      Effect.sync(() => {
        const entry = entryOfTurn(entries, turn, (pass) => seededRandom(`${seed}/${pass}`));
        return puzzleFor(entry, settings, atlas, isCapitals);
      }),
    share: () => Effect.succeed({ game: "hangman", deck }),
  };
});

/** Each pass through the list is a shuffle of its own, and never starts with the entry that ended the one before. */
function entryOfTurn(entries: readonly Entry[], turn: number, randomOfPass: (pass: number) => Random): Entry {
  // Two entries can only take turns.
  const pass = entries.length > 2 ? Math.floor(turn / entries.length) : 0;
  const order = shuffled(entries, randomOfPass(pass));
  const position = turn % entries.length;
  const wouldRepeat = pass > 0 && position < 2 && order[0] === shuffled(entries, randomOfPass(pass - 1)).at(-1);
  return order[wouldRepeat ? 1 - position : position]!;
}
