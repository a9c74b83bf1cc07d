import * as Effect from "effect/Effect";
import { partsOfPlace } from "../../atlas/place.ts";
import { type GameDefinition, type PrepareFailure, PUZZLE_OPTIONS, type Puzzles } from "../../engine/definition.ts";
import { type BuiltInList, type BuiltInLists, loadCatalogue } from "../../lists/built-in.ts";
import { chooseList, type ChosenList, type GameList, type GameRequest } from "../../lists/choice.ts";
import { readOptions } from "../../options.ts";
import type { Files } from "../../services/files.ts";
import { seededRandom, seedOfTurn, shuffled } from "../../services/rng.ts";
import { gridLetters } from "../../text/letters.ts";
import { loadGenerator } from "./generator/make.ts";
import { salad as en, type SaladMessages } from "./messages/en.ts";
import { directionsOf, type PuzzleOptions, SALAD_OPTIONS } from "./options.ts";
import { type Salad, saladRules } from "./rules.ts";

const { level, title, noHints } = PUZZLE_OPTIONS;
const OPTIONS = { level, title, ...SALAD_OPTIONS, noHints };

const list: GameList = {
  defaultList: "words",
  partsAtSpaces: true,
  keyOf(text, spelling) {
    const letters = gridLetters(text, spelling);
    if (!letters) return { _tag: "HasSymbols" };
    return letters.length < 2 ? { _tag: "TooShort" } : letters.join("");
  },
  fromCapital(line) {
    const parts = partsOfPlace(line.text);
    return parts ? { text: parts.capital, clue: parts.country } : line;
  },
};

const prepare = Effect.fnUntraced(function* (
  { entries, builtIn, listLang }: ChosenList,
  request: GameRequest,
): Effect.fn.Return<Puzzles<Salad>, PrepareFailure<Salad>, Files | BuiltInLists> {
  const { language, options } = request;
  const asked = { language, ...(yield* readOptions(OPTIONS, options)) };
  const isThemed = (options.daily || options.day) && builtIn?.list === list.defaultList && !options.list;
  const diagonals = isThemed && asked.level !== "hard" ? (["forward"] as const) : undefined;
  const settings = { ...asked, listLang, directions: asked.directions ?? diagonals };
  const makePuzzle = yield* loadGenerator({ entries, builtIn: builtIn !== undefined }, settings);
  const services = yield* Effect.context<Files | BuiltInLists>();

  const deal: Puzzles<Salad>["deal"] = (seed, turn, onProgress, used) => {
    // A script that was copied without its parts has no list but the default.
    const generator = isThemed
      ? Effect.orElseSucceed(Effect.provideContext(loadTheme(turn, request, settings), services), () => makePuzzle)
      : Effect.succeed(makePuzzle);
    return Effect.flatMap(generator, (make) => make(seedOfTurn(seed, turn), onProgress, new Set(used)));
  };
  return {
    words: [language, entries.map(({ text, clue }) => ({ text, clue }))],
    settings: inKeyOrder({
      ...asked,
      directions: asked.directions && directionsOf(asked.directions, false),
      listLang: options["list-lang"] && listLang,
    }),
    title: asked.title,
    hasMore: true,
    notices: asked.clues && !entries.some(({ clue }) => clue) ? [{ _tag: "NoClues" }] : [],
    deal,
    usedAfter(used, { words }) {
      const texts = words.map(({ text }) => text);
      // A puzzle that had to take a used word has reached the list's end, and the list starts anew with that puzzle.
      const all = texts.some((text) => used.includes(text)) ? texts : [...used, ...texts];
      return texts.length < entries.length ? all : [];
    },
    share: (seed) => Effect.map(deal(seed, 0), (puzzle) => ({ game: "salad", puzzle })),
  };
});

/** Stored saves are found by a fingerprint of their settings in this order. Newer settings follow by the alphabet. */
const KEY_ORDER =
  "language level title size directions pick effort shape block stripAccents message lowercase clues skipArticles noHints listLang".split(
    " ",
  );

function inKeyOrder(settings: Readonly<Record<string, unknown>>): object {
  return Object.fromEntries([...KEY_ORDER, ...Object.keys(settings).toSorted()].map((name) => [name, settings[name]]));
}

/**
 * The list of a day's puzzle, where `day` counts from 1970. The themes come in one fixed order, so each is as far from
 * its last day as it can be. Feasts would come out of season, and the beginners' lists are too short.
 */
export function dailyTheme(lists: readonly BuiltInList[], day: number): string | undefined {
  const names = lists.flatMap(({ name, shelf }) => (shelf === "children" || shelf === "adults" ? name : []));
  return shuffled(names.toSorted(), seededRandom("themes"))[day % names.length];
}

/** The generator for a day's theme, whose name becomes the title. */
const loadTheme = Effect.fnUntraced(function* (day: number, request: GameRequest, settings: PuzzleOptions) {
  const options = { ...request.options, list: dailyTheme(yield* loadCatalogue(request.language), day) };
  const { entries, builtIn } = yield* chooseList(list, { ...request, options });
  return yield* loadGenerator({ entries, builtIn: true }, { ...settings, title: builtIn?.listTitle });
});

export const salad: GameDefinition<Salad, SaladMessages> = {
  ...saladRules,
  tag: "word-salad-game",
  options: SALAD_OPTIONS,
  examples: ["--list space --level hard", "--shape heart --time-limit 300", "animals.txt --directions all"],
  list,
  messages: {
    en,
    de: async () => (await import("./messages/de.ts")).salad,
    fr: async () => (await import("./messages/fr.ts")).salad,
    es: async () => (await import("./messages/es.ts")).salad,
  },
  loadSchemas: () => import("./packing.ts"),
  prepare,
  open: (shared) =>
    Effect.succeed({
      words: shared.puzzle,
      settings: {},
      title: shared.puzzle.title,
      hasMore: false,
      deal: () => Effect.succeed(shared.puzzle),
      share: () => Effect.succeed(shared),
    }),
};
