// A game is one value. From it and a request come the puzzles that a front end plays.
import * as Effect from "effect/Effect";
import { LIST_OPTIONS } from "../lists/built-in.ts";
import type { BuiltInLists } from "../lists/built-in.ts";
import { chooseList, type ChosenList, type GameList, type GameRequest, type ListFailure } from "../lists/choice.ts";
import type { Notice, WordList } from "../lists/list.ts";
import { PHRASE_OPTIONS, READING_OPTIONS } from "../lists/options.ts";
import type { Language } from "../locales/language.ts";
import type { Catalogue } from "../locales/wording.ts";
import {
  BadOption,
  checkClashes,
  freeText,
  oneOf,
  type OptionClash,
  type OptionRow,
  type OptionTable,
  type OptionText,
  readOptions,
  toggle,
  type TypedOptions,
  wholeNumber,
} from "../options.ts";
import { type Files, lazily, type LoadFailed } from "../services/files.ts";
import { today, weekBefore } from "../services/time.ts";
import { type GameTypes, LEVELS, type StoredGame } from "./game.ts";
import type { SetTooLong } from "./set.ts";
import type { BadShare, OtherGame } from "./sharing.ts";

const MAX_TIME_LIMIT_SECONDS = 24 * 60 * 60;
/** In characters. That is enough for a list of 1,000 words with short clues. */
const MAX_SAVED_CODE = 30_000;

/** What any game's puzzles are made with. */
export const PUZZLE_OPTIONS = {
  /** `"normal"` unless given. */
  level: oneOf(LEVELS, { tier: "main", default: "normal" }),
  /** Random unless given. */
  seed: freeText<string | number>({ tier: "advanced" }),
  /** The player gets no hints. */
  noHints: toggle(),
  /** Shown above the puzzle. */
  title: freeText({ tier: "main", notIn: ["play", "element"] }),
};

const pastDay: OptionRow<string, string, never> = {
  control: "text",
  placeholder: "DATE",
  tier: "advanced",
  clashesWith: ["seed", "rounds"],
  parse: (given, option) =>
    Effect.flatMap(today, (last) => {
      const value = given.trim();
      // A day that does not exist, such as 30 February, comes back from `Date` as another.
      if (new Date(value).toJSON()?.slice(0, 10) === value && value <= last) return Effect.succeed(value);
      return Effect.fail(
        new BadOption({ option, value, expected: { kind: "like", examples: weekBefore(last).slice(0, 2) } }),
      );
    }),
};

/** How any game is played. */
export const PLAY_OPTIONS = {
  daily: toggle({ tier: "main", clashesWith: ["seed", "rounds"] }),
  day: pastDay,
  timeLimit: wholeNumber(1, MAX_TIME_LIMIT_SECONDS, { placeholder: "SECONDS" }),
};

export interface PlayOptions {
  readonly seed?: string | undefined;
  readonly daily?: boolean | undefined;
  /** The day of the daily puzzle, where one was asked for. */
  readonly day?: string | undefined;
  readonly timeLimitMs?: number | undefined;
  readonly noHints?: boolean | undefined;
}

export type OnProgress = (progress: { readonly placed: number; readonly total: number }) => void;

/** What a game makes of a list or a share code. The same seed and turn, counted from 0, give the same puzzle. */
export interface Puzzles<Of extends GameTypes> {
  /** Plain data that tells this list from others. Each list has one scored daily puzzle. */
  readonly words: unknown;
  /** Plain data that tells these options from others, so that a save is continued only under the same. */
  readonly settings: unknown;
  readonly title?: string | undefined;
  /** Fixes the order for everyone, unless the player gives a seed. */
  readonly seed?: string | undefined;
  /** Whether another turn gives another puzzle. */
  readonly hasMore: boolean;
  /** Makes so many rounds a set, at most `MAX_SET_LENGTH`. */
  readonly rounds?: number | undefined;
  /** What the game has to add about the list. */
  readonly notices?: readonly Notice[];
  /** `used` are words that the puzzle should do without, as far as the list allows. */
  deal(
    this: void,
    seed: string,
    turn: number,
    onProgress?: OnProgress,
    used?: readonly string[],
  ): Effect.Effect<Of["puzzle"], Of["failure"]>;
  /** The words to do without after this puzzle. A game whose turns repeat no word anyway needs none. */
  usedAfter?(used: readonly string[], puzzle: Of["puzzle"]): readonly string[];
  share(this: void, seed: string): Effect.Effect<Of["shared"], Of["failure"]>;
}

/** What every game says of itself. Each adds its own words to these. */
export interface GameMessages {
  readonly title: string;
  /** The rules in a sentence. */
  readonly about: string;
  /** Three short lines for a first game. They suit a terminal and a phone alike. */
  readonly howToPlay: readonly string[];
  /** Describes its command in `--help`. */
  readonly command: string;
  /** Names its daily puzzle. */
  readonly today: string;
  /** Heads a file that has no title. */
  readonly heading: string;
  readonly errors: object;
  readonly options: Readonly<Record<string, OptionText>>;
}

export type PrepareFailure<Of extends GameTypes> = ListFailure | SetTooLong | Of["failure"];

export interface GameDefinition<
  Of extends GameTypes,
  Messages extends GameMessages = GameMessages,
> extends StoredGame<Of> {
  /** The name of its element. */
  readonly tag: string;
  /** Its own options, beside those that every game has. */
  readonly options: OptionTable;
  /** What follows its command in the examples of `--help`. */
  readonly examples: readonly string[];
  readonly list: GameList;
  readonly messages: Catalogue<Messages>;
  /** Checks the game's own options, and loads all that its puzzles need. */
  prepare(list: ChosenList, request: GameRequest): Effect.Effect<Puzzles<Of>, PrepareFailure<Of>, Files | BuiltInLists>;
  open(shared: Of["shared"]): Effect.Effect<Puzzles<Of>, LoadFailed>;
}

/** Gives one puzzle after another, for rounds to be played on. */
export interface PuzzleSource<Of extends GameTypes> extends Puzzles<Of> {
  readonly game: StoredGame<Of>;
  readonly playOptions: PlayOptions;
  /** Present for a built-in list: its name, and the options that give this source again. */
  readonly builtIn?: ChosenList["builtIn"];
  /** True for a share code or a puzzle file. */
  readonly isShared?: boolean;
  /** The share code and the options beside it, unless it is too long to go into every save. */
  readonly fromCode?: { readonly code: string; readonly codeOptions: TypedOptions };
  /** For a list: the language that was asked for, and what was skipped or guessed in reading it. */
  readonly language?: Language;
  readonly reading?: WordList;
}

/** Every option that a game's command or element takes. */
export function optionsOfGame({ options, list }: GameDefinition<GameTypes>): OptionTable {
  const phrases = list.partsAtSpaces && PHRASE_OPTIONS;
  return { ...LIST_OPTIONS, ...PUZZLE_OPTIONS, ...PLAY_OPTIONS, ...options, ...READING_OPTIONS, ...phrases };
}

const readPlayOptions = Effect.fnUntraced(function* (
  typed: TypedOptions,
): Effect.fn.Return<PlayOptions, BadOption | OptionClash, Files> {
  const rows = { ...PLAY_OPTIONS, seed: PUZZLE_OPTIONS.seed, noHints: PUZZLE_OPTIONS.noHints };
  const { seed, daily, day, timeLimit, noHints } = yield* readOptions(rows, typed);
  yield* checkClashes(rows, typed);
  return {
    seed,
    daily: Boolean(daily || day) || undefined,
    day,
    timeLimitMs: timeLimit && timeLimit * 1000,
    noHints: noHints || undefined,
  };
});

/** Checks a request's options and reads its list. `reading` holds what was skipped or guessed. */
export const prepareGame = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: GameDefinition<Of>,
  request: GameRequest,
): Effect.fn.Return<PuzzleSource<Of> & { readonly reading: WordList }, PrepareFailure<Of>, Files | BuiltInLists> {
  const playOptions = yield* readPlayOptions(request.options);
  yield* checkClashes(optionsOfGame(game), request.options);
  const list = yield* chooseList(game.list, request);
  const puzzles = yield* game.prepare(list, request);
  const reading = { ...list.reading, notices: [...list.reading.notices, ...(puzzles.notices ?? [])] };
  return { ...puzzles, game, playOptions, builtIn: list.builtIn, language: request.language, reading };
});

/** Deals from one shared puzzle after the other, and then from the first again. There must be at least one. */
export const prepareShared = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: GameDefinition<Of>,
  shared: readonly Of["shared"][],
  options: TypedOptions = {},
): Effect.fn.Return<PuzzleSource<Of>, BadOption | OptionClash | LoadFailed, Files> {
  const playOptions = yield* readPlayOptions(options);
  const all: Puzzles<Of>[] = [];
  for (const one of shared) all.push(yield* game.open(one));
  const first = all[0]!;
  return {
    ...first,
    game,
    playOptions: { ...playOptions, seed: playOptions.seed ?? first.seed },
    isShared: true,
    hasMore: all.length > 1 || first.hasMore,
    rounds: playOptions.daily ? undefined : first.rounds,
    deal: (seed, turn) =>
      Effect.map(all[turn % all.length]!.deal(seed, Math.floor(turn / all.length)), (puzzle) =>
        playOptions.noHints ? { ...puzzle, noHints: true } : puzzle,
      ),
  };
});

/** The same for a share code, or a link with one. The decoder loads only now. */
export const prepareCode = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: GameDefinition<Of>,
  text: string,
  options: TypedOptions,
): Effect.fn.Return<PuzzleSource<Of>, BadShare | OtherGame | BadOption | OptionClash | LoadFailed, Files> {
  const { codeIn, openCode } = yield* lazily(() => import("./code.ts"));
  const source = yield* prepareShared(game, [yield* openCode([game], text)], options);
  const code = codeIn(text);
  return code && code.length <= MAX_SAVED_CODE ? { ...source, fromCode: { code, codeOptions: options } } : source;
});
