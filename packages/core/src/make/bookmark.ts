// A pupil's place in a SCORM package. A platform keeps only 4,096 characters, so this holds moves and no puzzle.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { GameTypes } from "../engine/game.ts";
import type { Round } from "../engine/round.ts";
import type { Tally } from "../engine/set.ts";
import { fingerprint } from "../services/rng.ts";

export const MAX_SUSPEND_DATA = 4096;
const VERSION = "1";

/** How far one puzzle or set has been played. */
export interface Bookmark extends Pick<Round<GameTypes>, "moves" | "elapsedMs" | "stopped"> {
  /** In a set: how many rounds are still to come, and how those before went. */
  readonly set?: { readonly ahead: number; readonly before: Tally };
  /** Of the words, from 0 to 1. */
  readonly solved: number;
  readonly isFinished: boolean;
}

/** One for each puzzle of the package, or `null` for one that was never opened. */
export type Bookmarks = readonly (Bookmark | null)[];

export function bookmarkOf(
  { moves, elapsedMs, stopped, set }: Round<GameTypes>,
  tally: Tally,
  isFinished: boolean,
): Bookmark {
  const place = set && { ahead: set.ahead.length, before: set.before };
  return { moves, elapsedMs, stopped, set: place, solved: tally.solved / Math.max(1, tally.total), isFinished };
}

/** The round at a bookmark, given the first round of its puzzle or set. */
export function roundAt(first: Round<GameTypes>, { moves, elapsedMs, stopped, set }: Bookmark): Round<GameTypes> {
  const played = { ...first, moves, elapsedMs, ...(stopped && { stopped }) };
  if (!first.set || !set) return played;
  const [puzzle, ...ahead] = [first.puzzle, ...first.set.ahead].slice(-set.ahead - 1);
  return { ...played, puzzle: puzzle!, set: { ...first.set, before: set.before, ahead } };
}

/** The share of words solved, from 0 to 100. Each puzzle counts alike. */
export function scoreOf(bookmarks: Bookmarks): number {
  return Math.round((100 * bookmarks.reduce((sum, bookmark) => sum + (bookmark?.solved ?? 0), 0)) / bookmarks.length);
}

export function timeOf(bookmarks: Bookmarks): number {
  return bookmarks.reduce((sum, mark) => sum + (mark?.elapsedMs ?? 0) + (mark?.set?.before.elapsedMs ?? 0), 0);
}

/** `puzzles` is any text that tells this package's puzzles from those of one that replaces it. */
export function suspendData(bookmarks: Bookmarks, puzzles: string): string {
  const body = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(bookmarks))), true));
  const data = `${VERSION}.${fingerprint(puzzles + body)}.${body}`;
  return data.length <= MAX_SUSPEND_DATA ? data : suspendData(shortened(bookmarks), puzzles);
}

/** Nothing if the data is damaged, or of other puzzles. */
export function bookmarksIn(data: string, puzzles: string): Bookmarks | undefined {
  const [version, check, body = ""] = data.split(".");
  if (version !== VERSION || check !== fingerprint(puzzles + body)) return undefined;
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(body), true))));
}

/** Gives up the spelling of missed words and the latest moves, and at the very last whole puzzles. The score stays. */
function shortened(bookmarks: Bookmarks): Bookmarks {
  const shorter = bookmarks.map((bookmark) => {
    if (!bookmark) return null;
    const { set, moves } = bookmark;
    if (!set?.before.missed.some((word) => word !== "…"))
      return { ...bookmark, moves: moves.slice(0, moves.length * 0.8) };
    return { ...bookmark, set: { ...set, before: { ...set.before, missed: set.before.missed.map(() => "…") } } };
  });
  return JSON.stringify(shorter) === JSON.stringify(bookmarks) ? bookmarks.slice(0, bookmarks.length * 0.8) : shorter;
}
