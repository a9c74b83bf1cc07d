// Finds grid sizes for a whole job: the one size of a book, and advice that was tried on every puzzle and fits the paper.
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import * as Result from "effect/Result";
import type { OnProgress } from "../../../engine/definition.ts";
import type { Tagged } from "../../../locales/wording.ts";
import type { TypedOptions } from "../../../options.ts";
import type { ClassSet, PuzzlePlan } from "../../../print/class-set.ts";
import { GroupsFailed } from "../../../print/errors.ts";
import type { Listener } from "../../../print/host.ts";
import { boardLimits, fitsIn } from "../../../print/paper.ts";
import type { Job, PrintFailure } from "../../../print/printable.ts";
import { WordsUnplaced } from "../generator/errors.ts";
import type { Size } from "../grid.ts";
import { formatSize } from "../options.ts";
import type { Salad } from "../rules.ts";
import type { SaladPuzzle } from "../schema.ts";
import { GridTooLarge, NoSizePrints, type SaladPrinting } from "./types.ts";

type Failure = PrintFailure<SaladPrinting>;
type Dealt = Map<PuzzlePlan, SaladPuzzle>;

/** An error that another size may cure. */
interface AboutSize extends Tagged {
  readonly size: Size;
  suggestion?: Size | undefined;
}

/** Where luck plays a part, a size is tried on so many further seeds for each puzzle, until they have placed so many words. */
const SPARE_TRIALS = { each: 100, words: 24_000 };

/** Each try to find how many words fit has this share of the words of the one before. */
const FEWER_WORDS = 0.88;

export class Sizer {
  readonly #set: ClassSet<Salad>;
  readonly #job: Job;
  readonly #isForPaper: boolean;

  constructor(set: ClassSet<Salad>, job: Job) {
    this.#set = set;
    this.#job = job;
    this.#isForPaper = job.format === "pdf" || job.format === "svg";
  }

  puzzleFor(plan: PuzzlePlan, changes?: TypedOptions, onProgress?: OnProgress): Effect.Effect<SaladPuzzle, Failure> {
    return Effect.flatMap(this.#set.puzzlesFor(plan, changes), ({ deal }) => deal(plan.seed, 0, onProgress));
  }

  /** A book's puzzles, all in the size that the most demanding group takes, or else in the largest that the page holds. */
  inOneSize(plans: readonly PuzzlePlan[], listener: Listener): Effect.Effect<Dealt | undefined> {
    return Effect.gen({ self: this }, function* () {
      const firsts = plans.filter(
        ({ group, level }, index) => group !== plans[index - 1]?.group || level !== plans[index - 1]?.level,
      );
      const natural = yield* Effect.result(this.#dealAll(firsts, {}, listener));
      // Dealing again as usual then reports every group that fails.
      if (Result.isFailure(natural)) return undefined;
      const wanted = largest([...natural.success.values()])!;
      const most = this.#limits()[0]!;
      const width = Math.min(wanted.width, most.width);
      const squeezed = { width, height: Math.min(most.height, Math.ceil((wanted.width * wanted.height) / width)) };
      const grown = yield* this.#grownFrom(wanted, plans, listener);
      if (grown && fitsIn(grown.size, most)) return grown.dealt;
      return (yield* this.#firstThatHolds([squeezed, most], plans, listener))?.dealt ?? grown?.dealt;
    });
  }

  /** Refuses a grid that is too large for the paper. */
  requireFit(size: Size): Effect.Effect<void, Failure> {
    if (this.#prints(size)) return Effect.void;
    const [upright, sideways] = this.#limits();
    const error = new GridTooLarge({
      size: { width: size.width, height: size.height },
      paper: this.#job.options.paper,
      upright: upright!,
      sideways,
      fitsInNormalPrint: this.#prints(size, false),
    });
    // A game in one file does without its sheets, and needs no advice.
    return this.#isForPaper ? this.#advise(error, [error]) : Effect.fail(error);
  }

  /** The generator tries the size that it suggests on one seed, and knows no paper. This corrects its advice. */
  advising<Stop>(work: Effect.Effect<void, Failure | Stop>): Effect.Effect<void, Failure | Stop> {
    return Effect.catch(work, (error): Effect.Effect<never, Failure | Stop> => {
      const causes: unknown[] = error instanceof GroupsFailed ? error.failures.map((one) => one.error) : [error];
      const placing = causes.filter(hasSuggestion).filter((cause) => !(cause instanceof GridTooLarge));
      return placing.length > 0 ? this.#advise(error, placing) : Effect.fail(error);
    });
  }

  /** Fails with the same error and a size that works in its `causes`, or with the reason why there is none. */
  #advise<Refusal>(error: Refusal, causes: readonly AboutSize[]): Effect.Effect<never, Refusal | Failure> {
    return Effect.gen({ self: this }, function* () {
      const trials = this.#trials();
      const start = largest(causes.flatMap(({ suggestion }) => suggestion ?? []));
      const grown = start && (yield* this.#grownFrom(start, trials))?.size;
      const isUsable = !this.#isForPaper || (grown && this.#prints(grown));
      const suggestion = isUsable ? grown : (yield* this.#firstThatHolds(this.#limits(), trials))?.size;
      if (!isUsable && !suggestion) yield* this.#explain(trials, this.#prints(grown ?? causes[0]!.size, false));
      for (const cause of causes) cause.suggestion = suggestion;
      return yield* Effect.fail(error);
    });
  }

  /** Says for each group what the largest grid on the paper lacks. */
  #explain(trials: readonly PuzzlePlan[], fitsInNormalPrint: boolean): Effect.Effect<void, Failure> {
    return Effect.gen({ self: this }, function* () {
      const most = this.#limits()[0]!;
      const size = formatSize(most);
      const facts = { paper: this.#job.options.paper, most, fitsInNormalPrint };
      let fitting: number | undefined;
      const explained = (cause: Failure): Effect.Effect<never, NoSizePrints> =>
        Effect.gen({ self: this }, function* () {
          const { tooLong = [], placed = [] } = cause instanceof WordsUnplaced ? cause : {};
          if (tooLong.length === 0) fitting ??= yield* this.#mostWords(placed.length, size, trials);
          return yield* new NoSizePrints({ ...facts, tooLong, fitting: tooLong.length === 0 ? fitting : undefined });
        });
      const make = (plan: PuzzlePlan): Effect.Effect<unknown, NoSizePrints> =>
        Effect.catch(this.puzzleFor(plan, { size }), explained);
      yield* this.#set.forEach(trials, {}, make, () => Effect.void);
    });
  }

  /** A number of words, at most `start`, that every puzzle holds in this size. */
  #mostWords(start: number, size: string, trials: readonly PuzzlePlan[]): Effect.Effect<number | undefined> {
    return Effect.gen({ self: this }, function* () {
      for (let pick = start; pick > 1; pick = Math.floor(pick * FEWER_WORDS)) {
        if (yield* Effect.isSuccess(this.#dealAll(trials, { size, pick: String(pick) }))) return pick;
      }
      return undefined;
    });
  }

  /** Follows the generator's suggestions until one size holds every puzzle. */
  #grownFrom(
    size: Size,
    plans: readonly PuzzlePlan[],
    listener?: Listener,
  ): Effect.Effect<{ size: Size; dealt: Dealt } | undefined> {
    return Effect.matchEffect(this.#dealAll(plans, { size: formatSize(size) }, listener), {
      onSuccess: (dealt) => Effect.succeed({ size, dealt }),
      onFailure: (error) =>
        hasSuggestion(error) && error.suggestion
          ? this.#grownFrom(error.suggestion, plans, listener)
          : Effect.undefined,
    });
  }

  #firstThatHolds(
    sizes: readonly Size[],
    plans: readonly PuzzlePlan[],
    listener?: Listener,
  ): Effect.Effect<{ size: Size; dealt: Dealt } | undefined> {
    const tries = sizes.map((size) =>
      Effect.map(this.#dealAll(plans, { size: formatSize(size) }, listener), (dealt) => ({ size, dealt })),
    );
    return Effect.orElseSucceed(Effect.firstSuccessOf(tries), () => undefined);
  }

  /** Stops at the first puzzle that fails. */
  #dealAll(plans: readonly PuzzlePlan[], changes: TypedOptions, listener?: Listener): Effect.Effect<Dealt, Failure> {
    return Effect.gen({ self: this }, function* () {
      const dealt: Dealt = new Map();
      for (const plan of plans) {
        dealt.set(plan, yield* this.puzzleFor(plan, changes));
        listener?.onProgress?.({ stage: "puzzles", done: dealt.size, total: plans.length });
        yield* Effect.yieldNow;
      }
      return dealt;
    });
  }

  /** The puzzles that advice must hold for. Without a seed the next run has others, which the quick search may fail on. */
  #trials(): readonly PuzzlePlan[] {
    const { plans } = this.#set;
    const { options, list } = this.#job.request;
    if (options.seed !== undefined || options.effort !== "quick") return plans;
    const words = Math.max(10, Number(options.pick ?? list.entries.length));
    const spare = Array.from(
      { length: Math.min(SPARE_TRIALS.each * plans.length, SPARE_TRIALS.words / words) },
      (_, index) => {
        const plan = plans[index % plans.length]!;
        return { ...plan, seed: `${plan.seed} spare ${index}` };
      },
    );
    return [...plans, ...spare];
  }

  /** The largest grids that the paper holds: upright, and outside a book on its side. Numbers take a row and a column. */
  #limits(largePrint = this.#job.options.largePrint): Size[] {
    const gutter = this.#job.request.options.numbers ? 1 : 0;
    return boardLimits({ ...this.#job.options, largePrint }).map(({ most }) => ({
      width: Math.max(1, most.width - gutter),
      height: Math.max(1, most.height - gutter),
    }));
  }

  #prints(size: Size, largePrint?: boolean): boolean {
    return this.#limits(largePrint).some((most) => fitsIn(size, most));
  }
}

function hasSuggestion(error: unknown): error is AboutSize {
  return Predicate.hasProperty(error, "suggestion") && error.suggestion !== undefined;
}

/** The smallest size that is as wide and as high as each of these. */
function largest(sizes: readonly Size[]): Size | undefined {
  return sizes.reduce<Size | undefined>(
    (found, { width, height }) => ({
      width: Math.max(found?.width ?? 0, width),
      height: Math.max(found?.height ?? 0, height),
    }),
    undefined,
  );
}
