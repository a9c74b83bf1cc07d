import type { Standing } from "../../learn/lesson.ts";
import type { StoreFailed } from "../../ports.ts";
import type { BadBackup, Counts } from "../../progress/backup.ts";
import { counted, fromNow, type Wording } from "../wording.ts";

const errors: Wording<BadBackup | StoreFailed> = {
  BadBackup: ({ reason }) =>
    reason === "newer"
      ? "This backup was made with a newer Wordnook. Update to restore it."
      : "This file is not a Wordnook backup.",
  StoreFailed: ({ detail }) => `Your progress can't be read or saved (${detail}).`,
};

const contents = ({ results, saves, reviews }: Counts): string =>
  `${counted("en", results, "finished game", "finished games")}, ${counted("en", saves, "unfinished game", "unfinished games")} and ${counted("en", reviews, "answer", "answers")} from learning the capitals`;

export const progress = {
  errors,
  scores: "Scores",
  noScores: "No games yet. Finish one, and it shows here.",
  played: "Played",
  won: "Won",
  streak: "Wins in a row",
  bestStreak: "Most in a row",
  dailyStreak: "Daily streak",
  bestTime: "Best time",
  highScores: "High scores",
  backedUp: (counts: Counts): string => `Backed up ${contents(counts)}.`,
  restored: (counts: Counts): string => `Added ${contents(counts)}.`,
  nothingRestored: "Everything in this backup is here already.",
  backupDamaged: "Part of the backup is damaged. What could be read was restored.",
  learn: "Learn the capitals",
  standing: ({ known, total, learning, due, fresh }: Standing): string[] => [
    `Known: ${known} of ${total}`,
    `Learning: ${learning}`,
    `Due: ${due}`,
    `New today: ${fresh}`,
  ],
  question: (country: string): string => `What is the capital of ${country}?`,
  right: (capital: string): string => `Right! It is ${capital}.`,
  itIs: (capital: string): string => `It is ${capital}.`,
  wrong: "Not quite. Work it out letter by letter.",
  unknown: "Work it out letter by letter.",
  nothingDue: "Nothing is due.",
  comeBack: (waitMs: number): string => `Come back ${fromNow("en", waitMs)}.`,
  practise: "Practise the weakest",
};

export type ProgressMessages = typeof progress;
