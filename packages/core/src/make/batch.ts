// A batch is what `wordnook make`, the library or the site's form asks for: a set of puzzles in one format.
import * as Effect from "effect/Effect";
import { PUZZLE_OPTIONS } from "../engine/definition.ts";
import type { BadShare } from "../engine/sharing.ts";
import { type AnyGame, type GameKind, gameOf } from "../games/index.ts";
import { type AnyPrinting, printableOf } from "../games/printables.ts";
import type { BuiltInLists } from "../lists/built-in.ts";
import { chooseList, type GameRequest } from "../lists/choice.ts";
import type { WordList } from "../lists/list.ts";
import type { Language } from "../locales/language.ts";
import { loadMessages } from "../locales/wording.ts";
import { checkClashes, flagOf, oneOf, OptionClash, readOptions } from "../options.ts";
import type { SetRequest } from "../print/class-set.ts";
import type { Host, PageUse, PrintNotice, Sink, SvgPage } from "../print/host.ts";
import { Press } from "../print/press.ts";
import type { PrintFailure } from "../print/printable.ts";
import type { Files } from "../services/files.ts";
import { freshSeed, Rng } from "../services/rng.ts";
import { type Format, formatsOf, gameAsked, optionsFor, optionsOfMake } from "./options.ts";

export type BatchFailure = PrintFailure<AnyPrinting> | BadShare;

/** What the maker of a game in one file should know. */
export type GameFileNotice =
  | { readonly _tag: "HoldsKey" }
  | { readonly _tag: "ScoredTogether"; readonly count: number }
  | { readonly _tag: "NotPrintable" };

export type BatchNotice = PrintNotice | AnyPrinting["notice"] | GameFileNotice;

export type MakeHost = Host<BatchNotice>;

/** The puzzles that one request asks for. Making them again gives the same. */
export interface Batch {
  readonly game: GameKind;
  readonly format: Format;
  readonly language: Language;
  /** The one that was given, if any. */
  readonly title: string | undefined;
  /** Stands in for a title, as "Word Search" does. */
  readonly heading: string;
  readonly reading: WordList;
  readonly count: number;
  /** How many of the puzzles a preview needs. */
  readonly sampleCount: number;
  /** Absent for a game that does not print. */
  readonly press: Press<AnyPrinting> | undefined;
  /** Makes the first `count`, and hands over each at once. */
  make<Stop>(
    count: number,
    host: MakeHost,
    take: Sink<AnyGame["shared"], Stop>,
  ): Effect.Effect<void, BatchFailure | Stop>;
}

/** Checks a request and reads its list. `locale` is a tag such as `en-US`, and gives the default paper. */
export const planBatch = Effect.fnUntraced(function* (
  request: GameRequest,
  locale: string,
): Effect.fn.Return<Batch, BatchFailure, Files | BuiltInLists | Rng> {
  const { options, language } = request;
  const kind = yield* gameAsked(options);
  const own = optionsFor(kind);
  const foreign = Object.keys(optionsOfMake()).find((key) => !(key in own) && options[flagOf(key)]);
  if (foreign) return yield* new OptionClash({ option: flagOf(foreign), other: "for", value: kind });
  yield* checkClashes(own, options);

  const game = gameOf(kind);
  const printable = printableOf(kind);
  const rows = { format: oneOf(formatsOf(kind)), seed: PUZZLE_OPTIONS.seed, title: PUZZLE_OPTIONS.title };
  const asked = yield* readOptions(rows, options);
  const format = asked.format ?? (printable ? (printable.defaultFormat?.(options) ?? "text") : "code");
  // A game that lists clues by default expects a second column to hold them.
  const listed = { ...options, "word-list": options["word-list"] ?? printable?.wordList };
  const list = yield* chooseList(game.list, { ...request, options: listed });
  const seed = asked.seed ?? freshSeed(yield* Rng);
  // A learning platform wants one score, so a game that could go on for ever becomes one set in a fixed order.
  // It scores the pupil, who must not find the key in the package.
  const fixed = format === "scorm" && { format, seed, rounds: options.rounds ?? "all", solution: false };
  const wanted = { ...request, options: { ...options, ...fixed }, list, seed };
  const { heading } = (yield* loadMessages({ game: game.messages }, language)).game;
  const printed = printable?.formats.find((own) => own === format);
  const press = printable && (yield* Press.open(printable, wanted, { locale, heading, format: printed }));
  const set = press ?? (yield* lonePuzzle(kind, wanted));
  return {
    game: kind,
    format,
    language,
    title: asked.title,
    heading,
    reading: { ...list.reading, notices: [...list.reading.notices, ...set.notices] },
    count: set.count,
    sampleCount: set.sampleCount,
    press,
    make: (count, host, take) => set.make(count, host, take),
  };
});

/** A game that does not print makes one thing to share. */
function lonePuzzle(
  kind: GameKind,
  request: SetRequest,
): Effect.Effect<
  Pick<Batch, "count" | "sampleCount" | "make"> & Pick<WordList, "notices">,
  BatchFailure,
  Files | BuiltInLists
> {
  return Effect.map(gameOf(kind).prepare(request.list, request), ({ notices = [], share }) => ({
    count: 1,
    sampleCount: 1,
    notices,
    make: (_count, _host, take) => Effect.flatMap(share(request.seed), take),
  }));
}

/** The first `count` puzzles. */
export function makePuzzles(
  batch: Batch,
  host: MakeHost,
  count = batch.count,
): Effect.Effect<AnyGame["shared"][], BatchFailure> {
  return Effect.suspend(() => {
    if (batch.format === "html" && batch.press?.options.solution) host.onNotice?.({ _tag: "HoldsKey" });
    if (batch.format === "scorm" && batch.count > 1) host.onNotice?.({ _tag: "ScoredTogether", count: batch.count });
    const made: AnyGame["shared"][] = [];
    const keep: Sink<AnyGame["shared"], never> = (shared) => Effect.sync(() => made.push(shared));
    return Effect.as(batch.make(count, host, keep), made);
  });
}

/** None for a game that does not print. */
export function drawPages(
  { press }: Batch,
  made: readonly AnyGame["shared"][],
  host: MakeHost,
  use: PageUse,
): Effect.Effect<SvgPage[], BatchFailure> {
  return press?.draw(made, host, use) ?? Effect.succeed([]);
}
