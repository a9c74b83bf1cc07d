// What `wordnook make` and the site's form ask for, checked before any puzzle is made.
import * as Effect from "effect/Effect";
import { type OnProgress, type PrepareFailure, prepareGame } from "../engine/definition.ts";
import { type AnyGame, GAME_KINDS, GAME_OPTION, type GameKind, gameOf } from "../games/index.ts";
import { type Format, paperFor, PRINT_OPTIONS, type PrintOptions } from "../games/salad/print/options.ts";
import type { GameRequest } from "../lists/choice.ts";
import type { WordList } from "../lists/list.ts";
import type { Language } from "../locales/language.ts";
import { type BadOption, flagOf, oneOf, OptionClash, readOptions, type TypedOptions } from "../options.ts";
import type { BuiltInLists, Files } from "../services/files.ts";
import { freshSeed, Rng } from "../services/rng.ts";
import { FORMATS_OF, MAKE_OPTIONS, onlyFor } from "./options.ts";

export interface Job {
  readonly game: GameKind;
  readonly format: Format;
  readonly language: Language;
  readonly title: string | undefined;
  readonly print: PrintOptions;
  readonly reading: WordList;
  readonly count: number;
  /** Makes one of the `count` puzzles, from 0. Asked again, it makes the same. */
  readonly make: (turn: number, onProgress?: OnProgress) => Effect.Effect<AnyGame["shared"], AnyGame["failure"]>;
}

export function gameAsked(options: TypedOptions): Effect.Effect<GameKind, BadOption, Files> {
  return Effect.map(readOptions({ for: GAME_OPTION }, options), (asked) => asked.for ?? "salad");
}

/** `locale` is a tag such as `en-US`, and gives the default paper. */
export const planJob = Effect.fnUntraced(function* (
  request: GameRequest,
  locale: string,
): Effect.fn.Return<Job, PrepareFailure<AnyGame>, Files | BuiltInLists | Rng> {
  const { options, language } = request;
  const game = yield* gameAsked(options);
  const own = onlyFor(game);
  const foreign = GAME_KINDS.flatMap((other) => Object.keys(onlyFor(other))).filter((key) => !(key in own));
  const stranger = foreign.map(flagOf).find((name) => options[name]);
  if (stranger) return yield* new OptionClash({ option: stranger, other: "for", value: game });

  const formats = FORMATS_OF[game];
  const { format = formats[0]!, count = 1 } = yield* readOptions({ ...MAKE_OPTIONS, format: oneOf(formats) }, options);
  const asked = yield* readOptions(PRINT_OPTIONS, options);
  const print = { ...asked, paper: asked.paper ?? paperFor(locale) };
  const { share, title, playOptions, reading } = yield* prepareGame(gameOf(game), request);
  const seed = playOptions.seed ?? freshSeed(yield* Rng);
  return {
    game,
    format,
    language,
    title,
    print,
    count,
    reading,
    make: (turn, onProgress) => share(seed, turn, onProgress),
  };
});
