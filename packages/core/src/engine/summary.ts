import { clockText } from "../services/time.ts";
import { lower } from "../text/letters.ts";
import type { GameTypes } from "./game.ts";
import type { CommonMessages } from "./messages/en.ts";
import type { Result, Round } from "./round.ts";

/** Emoji paste best into a chat. Terminals disagree on their width, so a full screen takes the narrow set. */
const MARKS = {
  emoji: { hit: "🟩", miss: "❌", hint: "💡" },
  narrow: { hit: "■", miss: "×", hint: "○" },
} as const;
const MAX_MARKS = 40;

/** A daily result to paste. It shows how the moves went, but no letter and no word. */
export function dailySummary(
  { moves, origin }: Round<GameTypes>,
  result: Result,
  streak: number,
  messages: CommonMessages,
  gameTitle: string,
  marks: keyof typeof MARKS = "emoji",
): string {
  const row = moves
    .slice(0, MAX_MARKS)
    .map(({ type }) => MARKS[marks][type])
    .join("");
  // Friends can then tell whether they had the same puzzle.
  const names: Partial<Record<string, string>> = { ...messages.lists, ...messages.regions };
  const subject = names[lower(String(origin.options?.region ?? origin.options?.list ?? ""))];
  return [
    ["Wordnook", gameTitle, subject, result.day].filter(Boolean).join(" · "),
    moves.length > MAX_MARKS ? `${row}…` : row,
    [
      result.won ? messages.points(result.score) : messages.unsolved,
      clockText(result.elapsedMs),
      messages.levels[result.level],
    ].join(" · "),
    streak > 0 ? messages.streak(streak) : "",
  ]
    .filter(Boolean)
    .join("\n");
}
