import * as Effect from "effect/Effect";
import { partsOfPlace } from "../../atlas/place.ts";
import { type GameDefinition, type PrepareFailure, PUZZLE_OPTIONS, type Puzzles } from "../../engine/definition.ts";
import { type BuiltInLists, loadCatalogue } from "../../lists/built-in.ts";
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
  const isThemed = options.daily && builtIn?.list === list.defaultList && !options.list;
  const diagonals = isThemed && asked.level !== "hard" ? (["forward"] as const) : undefined;
  const settings = { ...asked, listLang, directions: asked.directions ?? diagonals };
  const makePuzzle = yield* loadGenerator({ entries, builtIn: builtIn !== undefined }, settings);
  const services = yield* Effect.context<Files | BuiltInLists>();

  const deal: Puzzles<Salad>["deal"] = (seed, turn, onProgress) => {
    // A script that was copied without its parts has no list but the default.
    const generator = isThemed
      ? Effect.orElseSucceed(Effect.provideContext(loadTheme(turn, request, settings), services), () => makePuzzle)
      : Effect.succeed(makePuzzle);
    return Effect.flatMap(generator, (make) => make(seedOfTurn(seed, turn), onProgress));
  };
  return {
    // These two make the key of a save, so they keep the form in which they were released.
    words: [language, entries.map(({ text, clue }) => ({ text, clue }))],
    settings: {
      ...asked,
      directions: asked.directions && directionsOf(asked.directions, false),
      listLang: options["list-lang"] && listLang,
    },
    title: asked.title,
    hasMore: true,
    notices: asked.clues && !entries.some(({ clue }) => clue) ? [{ _tag: "NoClues" }] : [],
    deal,
    share: (...turn) => Effect.map(deal(...turn), (puzzle) => ({ game: "salad", puzzle })),
  };
});

/**
 * The generator for a day's theme, whose name becomes the title. The themes come in one fixed order, so each is as far
 * from its last day as it can be. Feasts would come out of season, and the beginners' lists are too short.
 */
const loadTheme = Effect.fnUntraced(function* (day: number, request: GameRequest, settings: PuzzleOptions) {
  const lists = (yield* loadCatalogue(request.language)).filter(
    ({ shelf }) => shelf === "children" || shelf === "adults",
  );
  const themes = shuffled(lists.map(({ name }) => name).toSorted(), seededRandom("themes"));
  const options = { ...request.options, list: themes[day % themes.length] };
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
