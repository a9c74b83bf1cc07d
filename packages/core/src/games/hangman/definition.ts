import * as Effect from "effect/Effect";
import { loadAtlas } from "../../atlas/atlas.ts";
import { type GameDefinition, PUZZLE_OPTIONS, type Puzzles } from "../../engine/definition.ts";
import { MAX_SET_LENGTH, SetTooLong } from "../../engine/set.ts";
import type { ChosenList, GameRequest } from "../../lists/choice.ts";
import { type Entry, WHOLE_TEXTS } from "../../lists/list.ts";
import { type OptionValues, readOptions } from "../../options.ts";
import type { LoadFailed } from "../../services/files.ts";
import { seededRandom, shuffled } from "../../services/rng.ts";
import { lower, toldLanguage, upper } from "../../text/letters.ts";
import { hangman as en, type HangmanMessages } from "./messages/en.ts";
import { HANGMAN_OPTIONS, MISSES } from "./options.ts";
import { type Deck, puzzleFor } from "./puzzle.ts";
import { type Hangman, hangmanRules } from "./rules.ts";

const OPTIONS = { ...PUZZLE_OPTIONS, ...HANGMAN_OPTIONS };
const SHORT_SET = 10;

export const hangman: GameDefinition<Hangman, HangmanMessages> = {
  ...hangmanRules,
  tag: "hangman-game",
  options: HANGMAN_OPTIONS,
  examples: ["--region europe --level easy", "--daily", "animals.txt --rounds 10 --picture balloons", "--secret"],
  list: { ...WHOLE_TEXTS, defaultList: "capitals", loadAtlas },
  messages: {
    en,
    de: async () => (await import("./messages/de.ts")).hangman,
    fr: async () => (await import("./messages/fr.ts")).hangman,
    es: async () => (await import("./messages/es.ts")).hangman,
  },
  loadSchemas: () => import("./schema.ts"),
  prepare: Effect.fnUntraced(function* (list, request) {
    const deck = deckOf(list, request, yield* readOptions(OPTIONS, request.options));
    if (deck.rounds && deck.rounds > MAX_SET_LENGTH) return yield* new SetTooLong({ count: deck.rounds });
    return yield* puzzlesOfDeck(deck, deck.rounds);
  }),
  open: ({ deck }) => puzzlesOfDeck(deck, deck.rounds ?? usualRounds(deck)),
};

export function deckOf(
  { entries, builtIn, listLang }: Pick<ChosenList, "entries" | "builtIn" | "listLang">,
  { language, file }: Pick<GameRequest, "language" | "file">,
  options: OptionValues<typeof OPTIONS>,
): Deck {
  const { title, seed, level = "normal", picture = "gallows", strictAccents = false } = options;
  const { misses = MISSES.usual, lowercase, noHints, clues, rounds } = options;
  // Turkish tells i from ı by the dot, which is forgiven as any accent is.
  const ignoresDot = !strictAccents && upper("i", listLang) !== "I";
  const isCapitals = builtIn?.list === "capitals";
  const subject = isAboutPlaces(entries, file) ? "place" : "word";
  return {
    settings: {
      ...(title && { title }),
      subject,
      language,
      level,
      picture,
      strictAccents,
      ...(listLang && !ignoresDot && { listLang }),
      ...(misses !== MISSES.usual && { misses }),
      ...(lowercase && { lowercase }),
      ...(noHints && { noHints }),
      ...(clues && { clues }),
      ...(builtIn && !isCapitals && { theme: builtIn.listTitle }),
    },
    entries,
    isCapitals,
    ...(seed && { seed }),
    ...(rounds && { rounds: Math.min(entries.length, rounds === "all" ? Infinity : rounds) }),
  };
}

/** A shared list is always a set, so that it ends with a card: all of one's own words, or a few of a long list. */
function usualRounds({ entries, isCapitals, settings }: Deck): number | undefined {
  const isLong = isCapitals || settings.theme !== undefined || entries.length > MAX_SET_LENGTH;
  return entries.length > 1 ? Math.min(entries.length, isLong ? SHORT_SET : Infinity) : undefined;
}

function isAboutPlaces(entries: readonly Entry[], file = ""): boolean {
  if (/capital[^/\\]*$/.test(lower(file))) return true;
  const pairs = entries.filter(({ text }) => /^\p{Lu}[^,]*, ?\p{Lu}/u.test(text));
  return pairs.length * 2 > entries.length;
}

const puzzlesOfDeck = Effect.fnUntraced(function* (
  deck: Deck,
  rounds: number | undefined,
): Effect.fn.Return<Puzzles<Hangman>, LoadFailed> {
  const { settings, entries, isCapitals } = deck;
  const atlas = settings.subject === "place" ? yield* loadAtlas(settings.language) : [];
  const isTold = settings.listLang && settings.listLang === toldLanguage(entries.map(({ text }) => text));
  // A heading over the whole list says nothing about one word, and so is no hint.
  const hasGroups = entries.some(({ group }) => group !== entries[0]?.group);
  const entryOf = inShuffledOrder(
    hasGroups || entries.length < 2 ? entries : entries.map((entry) => ({ ...entry, group: undefined })),
    rounds ?? 1,
  );
  return {
    // These two make the key of a save. Groups, the theme and a detected language are left out, so older saves keep theirs.
    words: [settings.language, entries.map(({ text, clue }) => ({ text, clue }))],
    settings: { ...settings, theme: undefined, listLang: isTold ? undefined : settings.listLang, rounds: deck.rounds },
    title: settings.title,
    seed: deck.seed,
    rounds,
    hasMore: entries.length > 1,
    deal: (seed, turn) => Effect.sync(() => puzzleFor(entryOf(seed, turn), settings, atlas, isCapitals)),
    // Everyone gets a shared set in the same order.
    share: (seed) => Effect.succeed({ game: "hangman", deck: entries.length > 1 ? { seed, ...deck } : deck }),
  };
});

/**
 * Each pass through the list is a shuffle of its own. It never starts with the entry that ended the pass before, and a
 * set that reaches from one pass into the next has no entry twice.
 */
function inShuffledOrder(entries: readonly Entry[], setLength: number): (seed: string, turn: number) => Entry {
  // A set deals all its rounds at once, and should not shuffle a long list for each.
  let latest = { name: "", order: entries };
  function orderOf(seed: string, pass: number): readonly Entry[] {
    const name = `${seed}/${pass}`;
    if (latest.name === name) return latest.order;
    const carriedOver = (pass * entries.length) % setLength;
    const before =
      carriedOver > 0
        ? orderOf(seed, pass - 1)
        : pass > 0
          ? shuffled(entries, seededRandom(`${seed}/${pass - 1}`))
          : [];
    const recent = new Set(before.slice(-Math.max(1, carriedOver)));
    const order = shuffled(entries, seededRandom(name));
    const start = order.filter((entry) => !recent.has(entry)).slice(0, carriedOver > 0 ? setLength - carriedOver : 1);
    latest = { name, order: [...new Set([...start, ...order])] };
    return latest.order;
  }
  // Two entries can only take turns.
  return (seed, turn) =>
    orderOf(seed, entries.length > 2 ? Math.floor(turn / entries.length) : 0)[turn % entries.length]!;
}
