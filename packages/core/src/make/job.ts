// What `wordnook make` and the site's form ask for, checked before any puzzle is made.
import * as Effect from "effect/Effect";
import { prepareHangman } from "../hangman/deal.ts";
import { GAME_KINDS, type GameKind } from "../kinds.ts";
import type { GameRequest, ListFailure } from "../lists.ts";
import { type BadOption, OptionClash, parseChoice, parseWhole, type TypedOptions } from "../options.ts";
import type { Files, PartMissing, Shelf } from "../ports.ts";
import { type Format, FORMATS, paperFor, PAPERS, type PrintOptions } from "../print/options.ts";
import { freshSeed, Rng } from "../rng.ts";
import type { OnProgress } from "../round/dealer.ts";
import { prepareSalad } from "../salad/deal.ts";
import type { PuzzleError } from "../salad/make.ts";
import type { BadMask } from "../salad/options.ts";
import type { Shared } from "../share.ts";
import type { Language } from "../words/language.ts";
import type { WordList } from "../words/list.ts";

const MAX_COUNT = 10_000;

export type MakeOptions = TypedOptions & {
  readonly [Name in "for" | "format" | "count" | "paper"]?: string | undefined;
} & { readonly [Name in "solution" | "numbers" | "large-print"]?: boolean | undefined };

/** The options that only one of the games takes. */
export const ONLY_FOR: Readonly<Record<GameKind, readonly (keyof MakeOptions)[]>> = {
  hangman: ["strict-accents", "picture"],
  // prettier-ignore
  salad: [
    "size", "directions", "pick", "strip-accents", "shape", "message", "block", "effort", "lowercase", "clues",
    "count", "solution", "numbers", "paper", "large-print",
  ],
};

/** The first is the game's default. */
export const FORMATS_OF: Readonly<Record<GameKind, readonly Format[]>> = { hangman: ["code", "html"], salad: FORMATS };

export interface Job {
  readonly game: GameKind;
  readonly format: Format;
  readonly language: Language;
  readonly title: string | undefined;
  readonly print: PrintOptions;
  readonly reading: WordList;
  readonly count: number;
  /** Makes one of the `count` puzzles, from 0. Asked again, it makes the same. */
  readonly make: (turn: number, onProgress?: OnProgress) => Effect.Effect<Shared, PuzzleError | PartMissing>;
}

export function gameAsked(options: MakeOptions): Effect.Effect<GameKind, BadOption> {
  return Effect.map(parseChoice("for", options.for, GAME_KINDS), (game) => game ?? "salad");
}

/** `locale` is a tag such as `en-US`, and gives the default paper. */
export const planJob = Effect.fnUntraced(function* (
  request: GameRequest & { readonly options: MakeOptions },
  locale: string,
): Effect.fn.Return<Job, ListFailure | BadMask, Files | Shelf | Rng> {
  const { options, language } = request;
  const game = yield* gameAsked(options);
  const stranger = ONLY_FOR[game === "salad" ? "hangman" : "salad"].find((name) => options[name]);
  if (stranger) return yield* new OptionClash({ option: stranger, other: "for", value: game });

  const format = (yield* parseChoice("format", options.format, FORMATS_OF[game])) ?? FORMATS_OF[game][0]!;
  const count = (yield* parseWhole("count", options.count, 1, MAX_COUNT)) ?? 1;
  const paper = (yield* parseChoice("paper", options.paper, PAPERS)) ?? paperFor(locale);
  const print = { paper, solution: options.solution, numbers: options.numbers, largePrint: options["large-print"] };
  const job = { game, format, language, title: options.title, print, count };

  if (game === "hangman") {
    const { deck, reading } = yield* prepareHangman(request);
    return { ...job, reading, make: () => Effect.succeed({ game, deck }) };
  }
  const { deal, terms, reading } = yield* prepareSalad(request);
  const seed = terms.seed ?? freshSeed(yield* Rng);
  return {
    ...job,
    reading,
    make: (turn, onProgress) => Effect.map(deal(seed, turn, onProgress), (puzzle) => ({ game, puzzle })),
  };
});
