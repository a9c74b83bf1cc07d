import { counted, type Wording } from "../../locales/wording.ts";
import type { StoreFailed } from "../../services/store.ts";
import type { BadBackup } from "../backup-file.ts";
import type { Counts } from "../backup.ts";

const errors: Wording<BadBackup | StoreFailed> = {
  BadBackup: ({ reason, restored = 0 }) =>
    ({
      newer: "This backup was made with a newer Wordnook. Update to restore it.",
      notBackup: "This file is not a Wordnook backup.",
      damaged: `The backup is damaged. ${counted("en", restored, "record was", "records were")} restored. Any that the damage touched are lost.`,
    })[reason],
  StoreFailed: ({ detail }) => `Your progress can't be read or saved (${detail}).`,
};

const contents = ({ results, saves, reviews, exams, lists }: Counts): string =>
  new Intl.ListFormat("en-GB").format([
    counted("en", results, "finished game", "finished games"),
    counted("en", saves, "unfinished game", "unfinished games"),
    `${counted("en", reviews, "answer", "answers")} from learning`,
    ...(exams > 0 ? [counted("en", exams, "exam record", "exam records")] : []),
    ...(lists > 0 ? [counted("en", lists, "saved list", "saved lists")] : []),
  ]);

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
  keptFromFile: (counts: Counts): string =>
    `The file also held ${contents(counts)} that are not on this machine. They stay in the backup, and “wordnook restore” with this file adds them here.`,
  notPersistent: "This browser may delete your progress after a week without a visit.",
  backUpNow: "Back up now",
  discarded: "Discarded",
  undo: "Undo",
  points: "Points",
  day: "Date",
  keep: "Keep your progress",
  keepLead:
    "Your progress is stored in this browser only. A backup takes it to another device, or to Wordnook in the terminal. Restoring only adds, so nothing is lost.",
  backUp: "Download a backup",
  restore: "Restore a backup",
};

export type ProgressMessages = typeof progress;
