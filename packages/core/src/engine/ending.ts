// What the end of a round means beside the player's earlier results.
import * as Effect from "effect/Effect";
import { dayNumber } from "../services/time.ts";
import type { GameTypes } from "./game.ts";
import type { CommonMessages } from "./messages/en.ts";
import { type Result, RoundStore } from "./round.ts";
import type { Session } from "./session.ts";

/** The members of the United Nations and its two observers. */
export const CAPITAL_COUNT = 195;

export interface Ending {
  /** No earlier win at this game and level was as quick, or scored as much. The very first win is neither. */
  readonly isBestTime: boolean;
  readonly isBestScore: boolean;
  /** After a win on a capital, how many different ones the player has won. */
  readonly capitalsWon: number | undefined;
  /** After a daily puzzle, the days in a row on which this game's was won. */
  readonly streak: number;
  /** After today's puzzle, the games whose puzzle of today is finished. Any other is one to lead on to. */
  readonly dailiesDone: readonly string[] | undefined;
}

export const loadEnding = Effect.fnUntraced(function* (
  session: Session<GameTypes>,
): Effect.fn.Return<Ending, never, RoundStore> {
  const { result, round, today } = session;
  // A set is judged by its card, and should not read the whole history after each of its words.
  const counts = result && session.isScored && !round.set && (result.won || result.day);
  const all = counts ? yield* (yield* RoundStore).results() : [];
  const ofGame = all.filter(({ game }) => game === round.game);
  // A result without a date was salvaged from a damaged record, and sets no record.
  const earlierWins = ofGame.filter(({ won, level, at }) => won && level === result?.level && at > 0 && at < result.at);
  const beats = (isBetter: (own: Result, other: Result) => boolean): boolean =>
    Boolean(result?.won) && earlierWins.length > 0 && earlierWins.every((other) => isBetter(result!, other));
  return {
    isBestTime: beats((own, other) => own.elapsedMs < other.elapsedMs),
    isBestScore: beats((own, other) => own.score > other.score),
    capitalsWon: (result?.won && result.place && placesWon(all).length) || undefined,
    streak: result?.day ? streakOfDays(ofGame, today) : 0,
    dailiesDone:
      counts && result.day === today
        ? [round.game, ...all.flatMap(({ game, day }) => (day === today ? game : []))]
        : undefined,
  };
});

/** The remarks to show under the verdict. */
export function sayEnding({ isBestTime, isBestScore, capitalsWon }: Ending, { records }: CommonMessages): string[] {
  const best = isBestTime && isBestScore ? records.both : isBestTime ? records.time : isBestScore && records.score;
  return [best || "", capitalsWon ? records.capitals(capitalsWon, CAPITAL_COUNT) : ""].filter(Boolean);
}

/** The ISO codes of the states whose capitals were won, each once. */
export function placesWon(results: readonly Result[]): string[] {
  return [...new Set(results.flatMap(({ won, place }) => (won && place ? place : [])))];
}

/** Days in a row on which one game's daily puzzle was won in time, up to `lastDay` or the day before. */
export function streakOfDays(results: readonly Result[], lastDay: string): number {
  const wonInTime = new Set(results.flatMap(({ won, day, late }) => (won && day && !late ? dayNumber(day) : [])));
  // The streak stands while today's puzzle is still to be played.
  const last = dayNumber(lastDay) - (results.some(({ day }) => day === lastDay) ? 0 : 1);
  let streak = 0;
  while (wonInTime.has(last - streak)) streak++;
  return streak;
}
