// A pupil's place in a SCORM package. A platform keeps only 4,096 characters, so this holds moves and no puzzle.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { GameTypes } from "../engine/game.ts";
import type { Round } from "../engine/round.ts";
import type { Tally } from "../engine/set.ts";
import { type Salad, saladRules } from "../games/salad/rules.ts";
import { fingerprint } from "../services/rng.ts";

/** The standard allows one more, which is left for the mark of data that is sent again. */
export const MAX_SUSPEND_DATA = 4095;
const VERSION = "2";
/** Version 1 differs only in that a word search has `moves` and no `words`. */
const READABLE_VERSIONS = ["1", VERSION];
/** What a word search's first, second and third hint for a word reveal. */
const REVEALS = ["start", "direction", "word"] as const;

/** How far one puzzle or set has been played. */
export interface Bookmark extends Pick<Round<GameTypes>, "elapsedMs" | "stopped"> {
  readonly moves?: Round<GameTypes>["moves"];
  /** A word search's moves in short. Each word has a digit: twice its hints, plus 1 if the pupil found it. */
  readonly words?: string;
  /** In a set: how many rounds are still to come, and how those before went. */
  readonly set?: { readonly ahead: number; readonly before: Tally };
  /** The share of its words, from 0 to 1. */
  readonly solved: number;
  readonly isFinished: boolean;
}

/** One for each puzzle of the package, or `null` for one without a move. */
export type Bookmarks = readonly (Bookmark | null)[];

export function bookmarkOf(round: Round<GameTypes>, tally: Tally, isFinished: boolean): Bookmark {
  const { moves, elapsedMs, stopped, set } = round;
  return {
    ...(isWordSearch(round) ? { words: digitsOf(round).join("") } : { moves }),
    elapsedMs: Math.round(elapsedMs / 1000) * 1000,
    stopped,
    set: set && { ahead: set.ahead.length, before: set.before },
    solved: tally.solved / Math.max(1, tally.total),
    isFinished,
  };
}

/** The round at a bookmark, given the first round of its puzzle or set. */
export function roundAt(first: Round<GameTypes>, bookmark: Bookmark): Round<GameTypes> {
  const { elapsedMs, stopped, set } = bookmark;
  const moves = isWordSearch(first) ? wordSearchMoves(first, bookmark) : (bookmark.moves ?? []);
  const played = { ...first, moves, elapsedMs, ...(stopped && { stopped }) };
  if (!first.set || !set) return played;
  const [puzzle, ...ahead] = [first.puzzle, ...first.set.ahead].slice(-set.ahead - 1);
  return { ...played, puzzle: puzzle!, set: { ...first.set, before: set.before, ahead } };
}

function isWordSearch(round: Round<GameTypes>): round is Round<Salad> {
  return round.game === saladRules.kind;
}

function digitsOf({ puzzle, moves }: Round<Salad>): number[] {
  const digits = puzzle.words.map(() => 0);
  for (const { type, word } of moves) digits[word]! += type === "hit" ? 1 : 2;
  return digits;
}

function wordSearchMoves(first: Round<Salad>, bookmark: Bookmark): Salad["move"][] {
  const digits = bookmark.words ? Array.from(bookmark.words, Number) : digitsOfVersion1(first, bookmark);
  return saladRules.start(first.puzzle).places.flatMap((line, word): Salad["move"][] => {
    const digit = digits[word] ?? 0;
    const hints = REVEALS.slice(0, Math.floor(digit / 2)).map((reveals) => ({ type: "hint" as const, word, reveals }));
    return digit % 2 === 1 ? [...hints, { type: "hit", word, line }] : hints;
  });
}

/** Version 1 dropped the latest moves to save room. A puzzle that was played to its end is filled up to its score. */
function digitsOfVersion1(first: Round<Salad>, { moves, solved, stopped, isFinished }: Bookmark): number[] {
  const digits = digitsOf({ ...first, moves: moves as Round<Salad>["moves"] });
  if (!isFinished || stopped) return digits;
  const revealed = 2 * REVEALS.length;
  let dropped = Math.round(solved * digits.length) - digits.filter((digit) => digit % 2 === 1).length;
  return digits.map((digit) => {
    if (digit % 2 === 1 || digit === revealed) return digit;
    return dropped-- > 0 ? digit + 1 : revealed;
  });
}

/** The share of words solved, from 0 to 100. Each puzzle counts alike. */
export function scoreOf(bookmarks: Bookmarks): number {
  return Math.round((100 * bookmarks.reduce((sum, bookmark) => sum + (bookmark?.solved ?? 0), 0)) / bookmarks.length);
}

/** `puzzles` is any text that tells this package's puzzles from those of one that replaces it. */
export function suspendData(bookmarks: Bookmarks, puzzles: string): string {
  const body = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(bookmarks))), true));
  const data = `${VERSION}.${fingerprint(puzzles + body)}.${body}`;
  return data.length <= MAX_SUSPEND_DATA ? data : suspendData(shortened(bookmarks), puzzles);
}

/** Gives nothing if the data is damaged, or of other puzzles. */
export function bookmarksIn(data: string, puzzles: string): Bookmarks | undefined {
  const [version = "", check, body = ""] = data.split(".");
  if (!READABLE_VERSIONS.includes(version) || check !== fingerprint(puzzles + body)) return undefined;
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(body), true))));
}

/** Gives up the times and the spelling of missed words and, if that is not enough, the last puzzles. */
function shortened(bookmarks: Bookmarks): Bookmarks {
  const shorter = bookmarks.map((bookmark) => {
    if (!bookmark?.set) return bookmark && { ...bookmark, elapsedMs: 0 };
    const { ahead, before } = bookmark.set;
    return { ...bookmark, set: { ahead, before: { ...before, missed: before.missed.map(() => "…") } } };
  });
  return JSON.stringify(shorter) === JSON.stringify(bookmarks) ? bookmarks.slice(0, bookmarks.length * 0.9) : shorter;
}
