import * as Effect from "effect/Effect";
import { partsOfPlace } from "../../atlas/place.ts";
import { type GameDefinition, type PrepareFailure, PUZZLE_OPTIONS, type Puzzles } from "../../engine/definition.ts";
import type { ChosenList, GameList, GameRequest } from "../../lists/choice.ts";
import { readOptions } from "../../options.ts";
import { Files } from "../../services/files.ts";
import { seedOfTurn } from "../../services/rng.ts";
import { gridLetters } from "../../text/letters.ts";
import { loadGenerator } from "./generator/make.ts";
import { salad as en, type SaladMessages } from "./messages/en.ts";
import { SALAD_OPTIONS } from "./options.ts";
import { type Salad, saladRules } from "./rules.ts";

const OPTIONS = { level: PUZZLE_OPTIONS.level, title: PUZZLE_OPTIONS.title, ...SALAD_OPTIONS };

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
  { entries, builtIn }: ChosenList,
  { language, options }: GameRequest,
): Effect.fn.Return<Puzzles<Salad>, PrepareFailure<Salad>, Files> {
  const settings = { language, ...(yield* readOptions(OPTIONS, options)) };
  const makePuzzle = yield* loadGenerator({ entries, builtIn: builtIn !== undefined }, settings);
  const deal: Puzzles<Salad>["deal"] = (seed, turn, onProgress) => makePuzzle(seedOfTurn(seed, turn), onProgress);
  return {
    words: [language, entries],
    settings,
    title: settings.title,
    hasMore: true,
    notices: settings.clues && !entries.some(({ clue }) => clue) ? [{ _tag: "NoClues" }] : [],
    deal,
    share: (...asked) => Effect.map(deal(...asked), (puzzle) => ({ game: "salad", puzzle })),
  };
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
  loadSchemas: () => import("./schema.ts"),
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
