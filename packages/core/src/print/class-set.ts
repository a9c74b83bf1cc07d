// The puzzles of one request: `count` of them, for each level that is asked for and for each group of a book.
import * as Effect from "effect/Effect";
import type { GameDefinition, PrepareFailure, Puzzles } from "../engine/definition.ts";
import { type GameTypes, type Level, LEVELS } from "../engine/game.ts";
import type { BuiltInLists } from "../lists/built-in.ts";
import type { ChosenList, GameRequest } from "../lists/choice.ts";
import type { Entry, Notice } from "../lists/list.ts";
import type { Tagged } from "../locales/wording.ts";
import type { TypedOptions } from "../options.ts";
import { Files } from "../services/files.ts";
import { seedOfTurn } from "../services/rng.ts";
import { BookTooLarge, GroupsFailed } from "./errors.ts";
import type { Listener, Sink } from "./host.ts";
import { MAX_COUNT, type PrintOptions } from "./options.ts";

export interface SetRequest extends GameRequest {
  readonly list: ChosenList;
  readonly seed: string;
}

/** All that is settled about a puzzle before it is made. */
export interface PuzzlePlan {
  /** Counts from 1. A lone worksheet has none. */
  readonly number: number | undefined;
  /** Only a book parts its list into groups. */
  readonly group: string | undefined;
  readonly title: string | undefined;
  /** The name of the one group that all of a worksheet's entries are in. It heads a page that has no title. */
  readonly topic: string | undefined;
  /** The quotation that the list has for the puzzle's group. */
  readonly motto: string | undefined;
  readonly level: Level;
  /** Whether a pupil's sheet has dots for its level, because the set mixes levels. */
  readonly isLevelMarked: boolean;
  /** Given as `seed`, it makes this puzzle again. */
  readonly seed: string;
}

export interface ClassSet<Of extends GameTypes> {
  readonly plans: readonly PuzzlePlan[];
  /** What the game has to add about the list. */
  readonly notices: readonly Notice[];
  /** The game, set up for a plan's entries and level. `changes` are laid over the options of the request. */
  puzzlesFor(plan: PuzzlePlan, changes?: TypedOptions): Effect.Effect<Puzzles<Of>, PrepareFailure<Of>>;
  /** Runs `make` for each plan. In a book it goes on past a group that fails, to report all such groups at once. */
  forEach<Made, Failure extends Tagged, Stop>(
    plans: readonly PuzzlePlan[],
    listener: Listener,
    make: (plan: PuzzlePlan) => Effect.Effect<Made, Failure>,
    take: Sink<Made, Stop>,
  ): Effect.Effect<void, Failure | GroupsFailed | Stop>;
}

/** Where a set mixes levels, a seed ends in its puzzle's level, so that it alone makes the puzzle again. */
const LEVEL_IN_SEED = /-lv([123])$/;

/** Small puzzles are made without a pause, so a long run of them pauses here to be open to interruption. */
const PUZZLES_PER_PAUSE = 50;

/** `defaults` gives the options that the game wants at a level, unless the request has its own. */
export const planClassSet = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: GameDefinition<Of>,
  request: SetRequest,
  options: PrintOptions,
  defaults: (level: Level) => TypedOptions,
): Effect.fn.Return<ClassSet<Of>, PrepareFailure<Of> | BookTooLarge, Files | BuiltInLists> {
  const { list } = request;
  const groups = options.book ? byGroup(list.entries) : new Map([[undefined, list.entries]]);
  const plans = yield* planPuzzles([...groups.keys()], request, options);
  const services = yield* Effect.provideService(
    Effect.context<Files | BuiltInLists>(),
    Files,
    readingOnce(yield* Files),
  );
  const given = Object.fromEntries(Object.entries(request.options).filter(([, value]) => value !== undefined));

  function prepare(
    entries: readonly Entry[],
    { level, title }: PuzzlePlan,
    changes?: TypedOptions,
  ): Effect.Effect<Puzzles<Of>, PrepareFailure<Of>> {
    const typed = { ...defaults(level), ...given, level, title, ...changes };
    return Effect.provideContext(game.prepare({ ...list, entries }, { ...request, options: typed }), services);
  }

  const prepared = new Map<string, Puzzles<Of>>();
  const puzzlesFor: ClassSet<Of>["puzzlesFor"] = (plan, changes) => {
    const key = JSON.stringify([plan.group, plan.level, changes]);
    const known = prepared.get(key);
    if (known) return Effect.succeed(known);
    return Effect.tap(prepare(groups.get(plan.group)!, plan, changes), (puzzles) =>
      Effect.sync(() => prepared.set(key, puzzles)),
    );
  };

  // This checks the game's options before any work is done. What it says of one group need not be true of the list.
  const first = yield* puzzlesFor(plans[0]!);
  const notices = (groups.size === 1 && first.notices) || [];
  const emptied = options.book && !given.group ? list.reading.groups.filter((name) => !groups.has(name)) : [];
  return { plans, notices, puzzlesFor, forEach: (...work) => forEachPlan(emptied, ...work) };
});

function planPuzzles(
  groups: readonly (string | undefined)[],
  { list, seed }: SetRequest,
  { count = 1, book, title, level: asked }: PrintOptions,
): Effect.Effect<PuzzlePlan[], BookTooLarge> {
  const isMixed = asked === "all" || asked === "rising";
  const pinned = isMixed || !asked ? LEVELS[Number(LEVEL_IN_SEED.exec(seed)?.[1]) - 1] : undefined;
  const perGroup = asked === "all" && !pinned ? count * LEVELS.length : count;
  const total = groups.length * perGroup;
  if (total > MAX_COUNT) return Effect.fail(new BookTooLarge({ most: Math.floor((MAX_COUNT * count) / total) }));

  const levelAt = (turn: number): Level => {
    if (pinned || !isMixed) return pinned ?? (asked as Level | undefined) ?? "normal";
    const share = asked === "all" ? (turn % perGroup) / perGroup : (turn + 0.5) / total;
    return LEVELS[Math.floor(share * LEVELS.length + 1e-9)]!;
  };
  const mottos = new Map(list.reading.quotations.map(({ group, text }) => [group, text]));

  const [first] = list.entries;
  const onlyGroup = list.entries.every(({ group }) => group === first?.group) ? first?.group : undefined;
  return Effect.succeed(
    Array.from({ length: total }, (_, turn) => {
      const group = groups[Math.floor(turn / perGroup)];
      const level = levelAt(turn);
      const ending = isMixed || pinned ? `-lv${LEVELS.indexOf(level) + 1}` : "";
      return {
        number: book || total > 1 ? turn + 1 : undefined,
        group,
        title: book ? group : title,
        topic: onlyGroup,
        motto: mottos.get(group ?? onlyGroup ?? ""),
        level,
        isLevelMarked: asked === "all" || (asked === "rising" && !book),
        seed: seedOfTurn(pinned ? seed.replace(LEVEL_IN_SEED, "") : seed, turn) + ending,
      };
    }),
  );
}

const forEachPlan = Effect.fnUntraced(function* <Made, Failure extends Tagged, Stop>(
  emptiedGroups: readonly string[],
  plans: readonly PuzzlePlan[],
  listener: Listener,
  make: (plan: PuzzlePlan) => Effect.Effect<Made, Failure>,
  take: Sink<Made, Stop>,
): Effect.fn.Return<void, Failure | GroupsFailed | Stop> {
  const failed = new Map<string, Failure>();
  for (const [index, plan] of plans.entries()) {
    const { group } = plan;
    if (group === undefined) {
      yield* take(yield* make(plan));
    } else if (!failed.has(group)) {
      const onFailure = (error: Failure): Effect.Effect<void> => Effect.sync(() => failed.set(group, error));
      yield* Effect.matchEffect(make(plan), { onSuccess: take, onFailure });
    }
    listener.onProgress?.({ stage: "puzzles", done: index + 1, total: plans.length });
    if ((index + 1) % PUZZLES_PER_PAUSE === 0) yield* Effect.yieldNow;
  }
  // An error that is the same for every group lies in the options, and is said once.
  const errors = [...failed.values()];
  const isEverywhere = errors.length > 1 && plans.every(({ group = "" }) => failed.has(group));
  if (isEverywhere && new Set(errors.map((error) => JSON.stringify(error))).size === 1) {
    return yield* Effect.fail(errors[0]!);
  }
  const failures = [
    ...emptiedGroups.map((group) => ({ group })),
    ...Array.from(failed, ([group, error]) => ({ group, error })),
  ];
  if (failures.length > 0) return yield* new GroupsFailed({ failures });
});

function byGroup(entries: readonly Entry[]): Map<string | undefined, readonly Entry[]> {
  const groups = new Map<string | undefined, Entry[]>();
  for (const entry of entries) {
    if (!groups.has(entry.group)) groups.set(entry.group, []);
    groups.get(entry.group)!.push(entry);
  }
  return groups;
}

/** The game reads the files that its options name for each group and level, and a pipe gives them only once. */
function readingOnce(files: Files["Service"]): Files["Service"] {
  const known = new Map<string, Uint8Array>();
  return {
    read: (name) =>
      known.has(name)
        ? Effect.succeed(known.get(name)!)
        : Effect.tap(files.read(name), (bytes) => Effect.sync(() => known.set(name, bytes))),
  };
}
