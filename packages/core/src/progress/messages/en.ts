import { counted, type Wording } from "../../locales/wording.ts";
import type { StoreFailed } from "../../services/store.ts";
import type { BadBackup, Counts } from "../backup.ts";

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
  points: "Points",
  day: "Date",
  keep: "Keep your progress",
  keepLead:
    "Your progress is stored in this browser only. A backup takes it to another device, or to Wordnook in the terminal. Restoring only adds, so nothing is lost.",
  backUp: "Download a backup",
  restore: "Restore a backup",
};

export type ProgressMessages = typeof progress;
