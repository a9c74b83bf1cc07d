// Finds grid sizes for a whole job: the one size of a book, and advice that was tried on every puzzle and fits the paper.
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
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

/** Some puzzles of a set, to try a size on. */
interface Trial extends Job {
  readonly set: ClassSet<Salad>;
  readonly plans: readonly PuzzlePlan[];
  readonly listener?: Listener;
}

/** An error that another size may cure. */
interface AboutSize {
  readonly size: Size;
  suggestion?: Size | undefined;
}

/** A quick search may fit by luck, so a size is also tried on up to `each` more seeds a puzzle, and `words` words in all. */
const SPARE_SEEDS = { each: 100, words: 24_000 };

/** Each try to find how many words fit has this share of the words of the one before. */
const FEWER_WORDS = 0.88;

/**
 * A book's puzzles, all in the size that the most demanding group takes, or else in one that the page holds. Nothing if
 * a group can't be made at all.
 */
export const inOneSize = Effect.fnUntraced(function* (trial: Trial): Effect.fn.Return<SaladPuzzle[] | undefined> {
  const firsts = trial.plans.filter(
    ({ group, level }, index, all) => group !== all[index - 1]?.group || level !== all[index - 1]?.level,
  );
  const wanted = largest(yield* Effect.orElseSucceed(dealAll({ ...trial, plans: firsts }, {}), () => []));
  if (!wanted) return undefined;
  const grown = yield* grownFrom(wanted, trial);
  if (grown && prints(grown[0]!, trial)) return grown;
  const most = limitsOf(trial)[0]!;
  const width = Math.min(wanted.width, most.width);
  const squeezed = { width, height: Math.min(most.height, Math.ceil((wanted.width * wanted.height) / width)) };
  return (yield* firstThatHolds([squeezed, most], trial)) ?? grown;
});

/** Refuses a grid that is too large for the paper. */
export function requireFit({ width, height }: Size, trial: Trial): Effect.Effect<void, Failure> {
  const size = { width, height };
  if (prints(size, trial)) return Effect.void;
  const [upright, sideways] = limitsOf(trial);
  const facts = { paper: trial.options.paper, fitsInNormalPrint: prints(size, trial, false) };
  const error = new GridTooLarge({ ...facts, size, upright: upright!, sideways });
  // A game in one file does without its sheets, and needs no advice.
  return isForPaper(trial) ? advise(error, [error], trial) : Effect.fail(error);
}

/** The generator tries the size that it suggests on one seed, and knows no paper. This corrects its advice. */
export function withAdvice<Refusal>(error: Refusal, trial: Trial): Effect.Effect<never, Refusal | Failure> {
  const causes: unknown[] = error instanceof GroupsFailed ? error.failures.map((one) => one.error) : [error];
  const placing = causes.filter(hasSuggestion).filter((cause) => !(cause instanceof GridTooLarge));
  return placing.length > 0 ? advise(error, placing, trial) : Effect.fail(error);
}

/** Fails with the same error and a size that works in its `causes`, or with the reason why there is none. */
const advise = Effect.fnUntraced(function* <Refusal>(
  error: Refusal,
  causes: readonly AboutSize[],
  given: Trial,
): Effect.fn.Return<never, Refusal | Failure> {
  const trial = { ...given, plans: [...given.plans, ...spareSeeds(given)] };
  const start = largest(causes.flatMap(({ suggestion }) => suggestion ?? []));
  const grown = start && largest((yield* grownFrom(start, trial)) ?? []);
  const isUsable = !isForPaper(trial) || (grown && prints(grown, trial));
  const suggestion = isUsable ? grown : largest((yield* firstThatHolds(limitsOf(trial), trial)) ?? []);
  if (!isUsable && !suggestion) yield* failWithReasons(trial, prints(grown ?? causes[0]!.size, trial, false));
  for (const cause of causes) cause.suggestion = suggestion;
  return yield* Effect.fail(error);
});

/** Says for each group what the largest grid on the paper lacks. */
function failWithReasons(trial: Trial, fitsInNormalPrint: boolean): Effect.Effect<void, Failure> {
  const most = limitsOf(trial)[0]!;
  const size = formatSize(most);
  const facts = { paper: trial.options.paper, most, fitsInNormalPrint };
  let fitting: number | undefined;
  const reasonFor = Effect.fnUntraced(function* (cause: Failure) {
    const { tooLong = [], placed = [] } = cause instanceof WordsUnplaced ? cause : {};
    if (tooLong.length > 0) return yield* new NoSizePrints({ ...facts, tooLong, fitting: undefined });
    for (let pick = placed.length; !fitting && pick > 1; pick = Math.floor(pick * FEWER_WORDS)) {
      if (yield* Effect.isSuccess(dealAll(trial, { size, pick: String(pick) }))) fitting = pick;
    }
    return yield* new NoSizePrints({ ...facts, tooLong, fitting });
  });
  const make = (plan: PuzzlePlan): Effect.Effect<unknown, NoSizePrints> =>
    Effect.catch(dealAll({ ...trial, plans: [plan] }, { size }), reasonFor);
  return trial.set.forEach(trial.plans, {}, make, () => Effect.void);
}

/** Follows the generator's suggestions until one size holds every puzzle. */
function grownFrom(size: Size, trial: Trial): Effect.Effect<SaladPuzzle[] | undefined> {
  return Effect.catch(dealAll(trial, { size: formatSize(size) }), (error) =>
    hasSuggestion(error) && error.suggestion ? grownFrom(error.suggestion, trial) : Effect.undefined,
  );
}

function firstThatHolds(sizes: readonly Size[], trial: Trial): Effect.Effect<SaladPuzzle[] | undefined> {
  const tries = sizes.map((size) => dealAll(trial, { size: formatSize(size) }));
  return Effect.orElseSucceed(Effect.firstSuccessOf(tries), () => undefined);
}

/** Stops at the first puzzle that fails. */
function dealAll({ set, plans, listener }: Trial, changes: TypedOptions): Effect.Effect<SaladPuzzle[], Failure> {
  return Effect.forEach(plans, (plan, done) => {
    listener?.onProgress?.({ stage: "puzzles", done, total: plans.length });
    const dealing = Effect.flatMap(set.puzzlesFor(plan, changes), ({ deal }) => deal(plan.seed, 0));
    return Effect.andThen(Effect.yieldNow, dealing);
  });
}

/** Without a seed the next run has other puzzles, on which the quick search may fail. */
function spareSeeds({ plans, request: { options, list } }: Trial): PuzzlePlan[] {
  if (options.seed !== undefined || options.effort !== "quick") return [];
  const words = Math.max(10, Number(options.pick ?? list.entries.length));
  const length = Math.min(SPARE_SEEDS.each * plans.length, SPARE_SEEDS.words / words);
  return Array.from({ length }, (_, index) => ({
    ...plans[index % plans.length]!,
    seed: `${plans[0]!.seed}/${index}`,
  }));
}

/** The largest grids that the paper holds: upright, and outside a book on its side. Numbers take a row and a column. */
function limitsOf({ options, request }: Job, largePrint = options.largePrint): Size[] {
  const gutter = request.options.numbers ? 1 : 0;
  return boardLimits({ ...options, largePrint }).map(({ most }) => ({
    width: Math.max(1, most.width - gutter),
    height: Math.max(1, most.height - gutter),
  }));
}

function prints(size: Size, job: Job, largePrint?: boolean): boolean {
  return limitsOf(job, largePrint).some((most) => fitsIn(size, most));
}

function isForPaper({ format }: Job): boolean {
  return format === "pdf" || format === "svg";
}

function hasSuggestion(error: unknown): error is AboutSize {
  return Predicate.hasProperty(error, "suggestion") && error.suggestion !== undefined;
}

/** The smallest size that is as wide and as high as each of these. */
function largest(sizes: readonly Size[]): Size | undefined {
  const most = (side: keyof Size): number => sizes.reduce((found, size) => Math.max(found, size[side]), 0);
  return sizes.length > 0 ? { width: most("width"), height: most("height") } : undefined;
}
