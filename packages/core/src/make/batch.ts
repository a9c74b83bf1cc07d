// A batch is what `wordnook make` or the site's form asks for: a set of puzzles in one format.
import * as Effect from "effect/Effect";
import { type PrepareFailure, PUZZLE_OPTIONS } from "../engine/definition.ts";
import type { MakeHost, PageUse, PuzzleSet, SetRequest, Sink, SvgPage } from "../engine/documents.ts";
import type { BadShare } from "../engine/sharing.ts";
import { type DocumentFailure, documentsOf } from "../games/documents.ts";
import { type AnyGame, GAME_OPTION, type GameKind, gameOf } from "../games/index.ts";
import type { BuiltInLists } from "../lists/built-in.ts";
import { chooseList, type GameRequest } from "../lists/choice.ts";
import type { WordList } from "../lists/list.ts";
import type { Language } from "../locales/language.ts";
import { type BadOption, flagOf, oneOf, OptionClash, readOptions, type TypedOptions } from "../options.ts";
import type { Files, LoadFailed } from "../services/files.ts";
import { freshSeed, Rng } from "../services/rng.ts";
import { type Format, formatsOf, optionsFor, optionsOfMake } from "./options.ts";

export type BatchFailure = PrepareFailure<AnyGame> | DocumentFailure | BadShare | LoadFailed;

export interface Batch extends PuzzleSet<AnyGame, BatchFailure> {
  readonly game: GameKind;
  readonly format: Format;
  readonly language: Language;
  readonly reading: WordList;
}

export function gameAsked(options: TypedOptions): Effect.Effect<GameKind, BadOption, Files> {
  return Effect.map(readOptions({ for: GAME_OPTION }, options), (asked) => asked.for ?? "salad");
}

/** Checks a request and reads its list. `locale` is a tag such as `en-US`, and gives the default paper. */
export const planBatch = Effect.fnUntraced(function* (
  request: GameRequest,
  locale: string,
): Effect.fn.Return<Batch, BatchFailure, Files | BuiltInLists | Rng> {
  const { options, language } = request;
  const game = yield* gameAsked(options);
  const own = optionsFor(game);
  const foreign = Object.keys(optionsOfMake()).find((key) => !(key in own) && options[flagOf(key)]);
  if (foreign) return yield* new OptionClash({ option: flagOf(foreign), other: "for", value: game });

  const formats = formatsOf(game);
  const asked = yield* readOptions({ format: oneOf(formats), seed: PUZZLE_OPTIONS.seed }, options);
  const list = yield* chooseList(gameOf(game).list, request);
  const seed = asked.seed ?? freshSeed(yield* Rng);
  // A learning platform wants one score, so a game that could go on for ever becomes one set in a fixed order.
  const fixed = asked.format === "scorm" && { seed, rounds: options.rounds ?? "all" };
  const wanted = { ...request, options: { ...options, ...fixed }, list, locale, seed };
  const set = yield* documentsOf(game)?.plan(wanted) ?? planOne(game, wanted);
  const reading = { ...list.reading, notices: [...list.reading.notices, ...set.notices] };
  return { ...set, game, format: asked.format ?? formats[0]!, language, reading };
});

/** A game without documents makes one thing to share. */
function planOne(
  game: GameKind,
  request: SetRequest,
): Effect.Effect<PuzzleSet<AnyGame, BatchFailure>, BatchFailure, Files | BuiltInLists> {
  return Effect.map(gameOf(game).prepare(request.list, request), ({ title, notices = [], share }) => ({
    count: 1,
    sampleCount: 1,
    title,
    notices,
    make: (_count, _host, take) => Effect.flatMap(share(request.seed, 0), take),
  }));
}

/** The first `count` puzzles. */
export function makePuzzles(
  batch: Batch,
  host: MakeHost,
  count = batch.count,
): Effect.Effect<AnyGame["shared"][], BatchFailure> {
  return Effect.suspend(() => {
    if (batch.format === "html" && batch.printer?.hasKeys) host.onNotice?.({ _tag: "HoldsKey" });
    if (batch.format === "scorm" && batch.count > 1) host.onNotice?.({ _tag: "ScoredTogether", count: batch.count });
    const made: AnyGame["shared"][] = [];
    const keep: Sink<AnyGame["shared"], never> = (shared) => Effect.sync(() => void made.push(shared));
    return Effect.as(batch.make(count, host, keep), made);
  });
}

/** None for a game without documents. */
export function drawPages(
  { printer }: Batch,
  made: readonly AnyGame["shared"][],
  host: MakeHost,
  use: PageUse,
): Effect.Effect<SvgPage[], BatchFailure> {
  return printer?.draw(made, host, use) ?? Effect.succeed([]);
}
