// What every front end says of a round, in the same words.
import { clockText } from "../services/time.ts";
import { cleanText, lower } from "../text/letters.ts";
import type { GameTypes } from "./game.ts";
import type { CommonMessages } from "./messages/en.ts";
import type { Result, Round } from "./round.ts";
import type { Session } from "./session.ts";
import { endsSet, tallyOf } from "./set.ts";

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
  const regions: Partial<Record<string, string>> = messages.regions;
  const { region, list } = origin.options ?? {};
  const subject = region ? regions[lower(String(region))] : list && (origin.listTitle ?? origin.list);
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

/** What a heading says of a round beside its game: its day, and its title or list. */
export function subjectOf({ origin, puzzle }: Round<GameTypes>, { daily }: CommonMessages): string[] {
  const isDaily = origin.daily ?? origin.pastDay;
  return [isDaily && daily, origin.pastDay, puzzle.title ?? origin.listTitle].filter(
    (part) => typeof part === "string",
  );
}

/** The headline of a finished round. A set ends with its tally, not with the fate of its last word. */
export function sayVerdict(session: Session<GameTypes>, common: CommonMessages): string {
  if (endsSet(session)) {
    const { solved, total } = tallyOf(session);
    return common.card.line(common.card.solved, common.outOf(solved, total));
  }
  return session.outcome === "won" ? common.won : isRevealed(session) ? common.unsolved : common.lost;
}

/** What must be said beside the verdict: why the round ended as it did, or why it does not count. */
export function sayRemarks(session: Session<GameTypes>, common: CommonMessages): string[] {
  const { round, isScored, isKept, result } = session;
  return [
    round.stopped === "timeUp" && common.timeUp,
    isRevealed(session) && common.revealed,
    !isScored && (round.origin.pastDay ? common.pastNotScored : common.notScored),
    result && !isKept && common.notKept,
  ].filter((remark) => typeof remark === "string");
}

function isRevealed({ game, round, state, outcome }: Session<GameTypes>): boolean {
  return outcome === "lost" && !round.stopped && game.outcome(state) === "won";
}

/** The card to hand in. It is plain text that anyone could write, and so no proof. */
export function cardOf(
  session: Session<GameTypes>,
  name: string,
  { card, outOf, time }: CommonMessages,
  gameTitle: string,
): { readonly title: string; readonly lines: readonly string[] } {
  const { total, solved, hints, misses, elapsedMs, missed } = tallyOf(session);
  const counts = [
    card.line(card.hints, hints),
    session.game.hasMisses && card.line(card.misses, misses),
    card.line(time, clockText(elapsedMs)),
  ];
  const lines = [
    cleanText(name) && card.line(card.name, cleanText(name)),
    card.line(card.solved, outOf(solved, total)),
    counts.filter(Boolean).join(" · "),
    // An entry may hold a comma.
    missed.length > 0 ? card.line(card.missed, missed.join("; ")) : "",
  ];
  return { title: session.round.puzzle.title ?? gameTitle, lines: lines.filter(Boolean) };
}

export function sayNoHints({ puzzle }: Round<GameTypes>, { hintsOff, noHints }: CommonMessages): string {
  return puzzle.noHints ? hintsOff : noHints;
}

/** Whether the puzzle must not be seen while its clock stands, since the day's times are compared. */
export function hidesOffTheClock({ game, round, isOver, isScored }: Session<GameTypes>): boolean {
  return Boolean(game.isSearched && round.origin.daily) && isScored && !isOver;
}
