import type * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { OnProgress, PrepareFailure } from "../../../engine/definition.ts";
import type { MakeHost, SetRequest, Sink } from "../../../engine/documents.ts";
import { LEVELS } from "../../../engine/game.ts";
import type { BuiltInLists } from "../../../lists/built-in.ts";
import type { Entry, Notice } from "../../../lists/list.ts";
import { Files, type LoadFailed } from "../../../services/files.ts";
import { fingerprint } from "../../../services/rng.ts";
import { salad } from "../definition.ts";
// The puzzles of one request: `count` of them, for each level that is asked for and for each group of a book.
import { NoWords } from "../generator/errors.ts";
import type { Size } from "../grid.ts";
import { formatSize } from "../options.ts";
import type { Salad } from "../rules.ts";
import type { SaladPuzzle } from "../schema.ts";
import {
  BookTooLarge,
  type GroupFailure,
  GroupsFailed,
  MAX_COUNT,
  type PrintError,
  type PrintOptions,
} from "./options.ts";
import { pageFor } from "./paper.ts";

export type SeriesFailure = Salad["failure"] | PrintError | LoadFailed;

/** Refuses a puzzle that could not be printed. */
export type Check = (puzzle: SaladPuzzle) => Effect.Effect<void, SeriesFailure>;

export interface Series {
  readonly count: number;
  readonly notices: readonly Notice[];
  /** Makes the first `count`. In a book, a group that fails, or fails `check`, is reported along with all others. */
  make<Stop>(
    count: number,
    host: MakeHost,
    take: Sink<SaladPuzzle, Stop>,
    check?: Check,
  ): Effect.Effect<void, SeriesFailure | Stop>;
}

type Sources = Files | BuiltInLists;

/** Puzzles in a row that have the same words and options. */
interface Part {
  readonly group: string | undefined;
  readonly notices: readonly Notice[];
  readonly deal: (turn: number, onProgress?: OnProgress) => Effect.Effect<SaladPuzzle, Salad["failure"]>;
  /** The same in another size. */
  readonly inSize: (size: Size) => Effect.Effect<Part>;
}

/** Small puzzles are made without a pause, so a long run of them pauses here to be open to interruption. */
const PUZZLES_PER_PAUSE = 20;

/** A size is tried on so many further seeds for each puzzle, until they have placed so many words. */
const SPARE_TRIALS = { each: 100, words: 24_000 };

export const planSeries = Effect.fnUntraced(function* (
  request: SetRequest,
  options: PrintOptions,
): Effect.fn.Return<Series, PrepareFailure<Salad> | BookTooLarge, Sources> {
  const { count: each = 1, book } = options;
  const groups = book ? groupsOf(request.list.entries) : new Map([[undefined, request.list.entries]]);
  const levels = options.level === "all" ? LEVELS : [options.level];
  const total = groups.size * levels.length * each;
  if (total > MAX_COUNT) return yield* new BookTooLarge({ most: Math.floor((MAX_COUNT * each) / total) });

  const files = readingOnce(yield* Files);
  const parts: Part[] = [];
  for (const [group, entries] of groups) {
    for (const level of levels) {
      const typed = { ...request.options, level, ...(book && { title: group }) };
      const part = partOf(group, { ...request, list: { ...request.list, entries }, options: typed });
      parts.push(yield* Effect.provideService(part, Files, files));
    }
  }
  const partAt = (turn: number): Part => parts[Math.floor(turn / each)]!;

  /** The turns that a suggested size must hold: those of the group, and where luck plays a part, of other seeds. */
  function trialsFor(turn: number, words: number): (readonly [Part, number])[] {
    const turns = Array.from({ length: total }, (_, index) => (turn + index) % total);
    const own = turns.filter((other) => partAt(other).group === partAt(turn).group);
    const isByLuck = request.options.seed === undefined && request.options.effort === "quick";
    const spare = isByLuck ? Math.min(SPARE_TRIALS.each * own.length, SPARE_TRIALS.words / words / groups.size) : 0;
    return [
      ...own.map((other) => [partAt(other), other] as const),
      ...Array.from({ length: spare }, (_, index) => [partAt(own[index % own.length]!), total + index] as const),
    ];
  }

  function puzzleAt(turn: number, host: MakeHost): Effect.Effect<SaladPuzzle, Salad["failure"]> {
    const part = partAt(turn);
    const dealt = Effect.catch(
      part.deal(turn, ({ placed, total }) => host.onProgress?.({ stage: "placing", done: placed, total })),
      (error) => {
        if (!("suggestion" in error) || !error.suggestion) return Effect.fail(error);
        const words = "placed" in error ? error.placed.length + error.noRoom.length : 0;
        return Effect.flatMap(sizeForAll(error.suggestion, trialsFor(turn, Math.max(10, words))), (suggestion) =>
          Effect.fail(Object.assign(error, { suggestion })),
        );
      },
    );
    const picksSize = book && request.options.size === undefined;
    return picksSize ? Effect.flatMap(dealt, (puzzle) => fittedToPage(puzzle, part, turn, options)) : dealt;
  }

  /** A size is given for a whole book, so it must hold every group. */
  function oneSizeFor(size: Size): Effect.Effect<Size | undefined> {
    return sizeForAll(
      size,
      Array.from({ length: total }, (_, turn) => [partAt(turn), turn] as const),
    );
  }

  const make: Series["make"] = Effect.fnUntraced(function* (count, host, take, check = () => Effect.void) {
    if (options.level === "all") host.onNotice?.({ _tag: "LevelsMarked" });
    const failures = new Failures(
      book && !request.options.group ? request.list.reading.groups.filter((name) => !groups.has(name)) : [],
    );
    const grids = new Set<string | number>();
    for (let turn = 0; turn < count; turn++) {
      const puzzle = yield* failures.attempt(partAt(turn).group, Effect.tap(puzzleAt(turn, host), check));
      if (!puzzle) continue;
      grids.add(mayRepeat(puzzle) ? fingerprint(puzzle.grid.join()) : turn);
      yield* take(puzzle);
      host.onProgress?.({ stage: "puzzles", done: turn + 1, total: count });
      if ((turn + 1) % PUZZLES_PER_PAUSE === 0) yield* Effect.yieldNow;
    }
    yield* failures.report(oneSizeFor);
    if (grids.size < count) host.onNotice?.({ _tag: "RepeatedPuzzles", different: grids.size, count });
  });

  // What holds for one group only, such as having no clues, is not said of the list.
  const notices = parts[0]!.notices.filter(({ _tag }) =>
    parts.every((part) => part.notices.some((notice) => notice._tag === _tag)),
  );
  return { count: total, notices, make };
});

/** Thirty cells of random filler make a grid unlike any other, and comparing it would only cost time. */
function mayRepeat({ grid, width, height, words, message = "" }: SaladPuzzle): boolean {
  const letters = words.reduce((sum, { word }) => sum + word.length, message.length);
  return width * height - letters < 30 || grid.some((row) => row.includes(null));
}

function groupsOf(entries: readonly Entry[]): Map<string | undefined, readonly Entry[]> {
  const groups = new Map<string | undefined, Entry[]>();
  for (const entry of entries) {
    if (!groups.get(entry.group)?.push(entry)) groups.set(entry.group, [entry]);
  }
  return groups;
}

/** Each part reads the mask and the blocked words, and a pipe gives them only once. */
function readingOnce(files: Files["Service"]): Files["Service"] {
  const known = new Map<string, Uint8Array>();
  return {
    read: (name) =>
      known.has(name)
        ? Effect.succeed(known.get(name)!)
        : Effect.tap(files.read(name), (bytes) => Effect.sync(() => known.set(name, bytes))),
  };
}

function partOf(group: string | undefined, request: SetRequest): Effect.Effect<Part, PrepareFailure<Salad>, Sources> {
  return Effect.contextWith((sources: Context.Context<Sources>) =>
    Effect.map(salad.prepare(request.list, request), ({ notices = [], deal }) => ({
      group,
      notices,
      deal: (turn, onProgress) => deal(request.seed, turn, onProgress),
      inSize: (size) =>
        partOf(group, { ...request, options: { ...request.options, size: formatSize(size) } }).pipe(
          Effect.provideContext(sources),
          // All that could fail has been read and checked before.
          Effect.orDie,
        ),
    })),
  );
}

/** The generator tries a size on one seed. This follows its suggestions until one holds in every trial. */
const sizeForAll = Effect.fnUntraced(function* (
  size: Size,
  trials: readonly (readonly [Part, number])[],
): Effect.fn.Return<Size | undefined> {
  const resized = new Map<Part, Part>();
  for (const [part, turn] of trials) {
    if (!resized.has(part)) resized.set(part, yield* part.inSize(size));
    const tried = yield* Effect.result(resized.get(part)!.deal(turn));
    yield* Effect.yieldNow;
    if (Result.isSuccess(tried)) continue;
    const larger = "suggestion" in tried.failure ? tried.failure.suggestion : undefined;
    return larger && (yield* sizeForAll(larger, trials));
  }
  return size;
});

/** A grid that has grown past a book's page is made again as large as the page allows, if the words fit in that. */
function fittedToPage(
  puzzle: SaladPuzzle,
  part: Part,
  turn: number,
  options: PrintOptions,
): Effect.Effect<SaladPuzzle> {
  return Effect.catch(Effect.as(pageFor(puzzle, options), puzzle), ({ upright }) =>
    part
      .inSize({ width: Math.min(upright.width, puzzle.width), height: Math.min(upright.height, puzzle.height + 2) })
      .pipe(
        Effect.flatMap(({ deal }) => deal(turn)),
        Effect.orElseSucceed(() => puzzle),
      ),
  );
}

/** Checks puzzles that are made already, and reports as `make` does. */
export const checkAll = Effect.fnUntraced(function* (
  puzzles: readonly SaladPuzzle[],
  check: Check,
  { book }: PrintOptions,
): Effect.fn.Return<readonly SaladPuzzle[], SeriesFailure> {
  const failures = new Failures();
  for (const puzzle of puzzles) yield* failures.attempt(book ? puzzle.title : undefined, check(puzzle));
  yield* failures.report();
  return puzzles;
});

/** The first failure of each group of a book. */
class Failures {
  readonly #byGroup: Map<string, GroupFailure>;

  /** `emptied` are the groups whose entries were all skipped. */
  constructor(emptied: readonly string[] = []) {
    this.#byGroup = new Map(emptied.map((group) => [group, new NoWords()]));
  }

  /** Nothing for a group that fails or has failed. Outside a group, a failure ends the work at once. */
  attempt<Value>(
    group: string | undefined,
    work: Effect.Effect<Value, SeriesFailure>,
  ): Effect.Effect<Value | undefined, SeriesFailure> {
    if (group === undefined) return work;
    if (this.#byGroup.has(group)) return Effect.undefined;
    return Effect.catchIf(work, isOfGroup, (error) => Effect.sync(() => void this.#byGroup.set(group, error)));
  }

  /** `confirm` tries the largest size that any group was suggested, which is then suggested to all. */
  report(
    confirm = (size: Size): Effect.Effect<Size | undefined> => Effect.succeed(size),
  ): Effect.Effect<void, GroupsFailed> {
    const failures = Array.from(this.#byGroup, ([group, error]) => ({ group, error }));
    if (failures.length === 0) return Effect.void;
    const sizes = failures.flatMap(({ error }) => ("suggestion" in error && error.suggestion) || []);
    const largest = sizes.toSorted((first, second) => first.width * first.height - second.width * second.height).at(-1);
    return Effect.flatMap(largest ? confirm(largest) : Effect.undefined, (suggestion) => {
      for (const { error } of suggestion ? failures : [])
        if ("suggestion" in error) Object.assign(error, { suggestion });
      return Effect.fail(new GroupsFailed({ failures }));
    });
  }
}

/** The others would be the same for every group. */
function isOfGroup(error: SeriesFailure): error is GroupFailure {
  return error._tag !== "UnusableMessage" && error._tag !== "LoadFailed";
}
