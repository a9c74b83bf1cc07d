import { counted } from "../../locales/wording.ts";
import type { Counts } from "../backup.ts";
import type { ProgressMessages } from "./en.ts";

const contents = ({ results, saves, reviews, exams, lists }: Counts): string =>
  new Intl.ListFormat("de").format([
    counted("de", results, "beendetes Spiel", "beendete Spiele"),
    counted("de", saves, "offenes Spiel", "offene Spiele"),
    `${counted("de", reviews, "Antwort", "Antworten")} aus dem Lernen`,
    ...(exams > 0 ? [counted("de", exams, "Prüfungseintrag", "Prüfungseinträge")] : []),
    ...(lists > 0 ? [counted("de", lists, "gespeicherte Liste", "gespeicherte Listen")] : []),
  ]);

export const progress: ProgressMessages = {
  errors: {
    BadBackup: ({ reason, restored = 0 }) =>
      ({
        newer: "Diese Sicherung stammt aus einem neueren Wordnook. Aktualisiere, um sie einzulesen.",
        notBackup: "Diese Datei ist keine Sicherung von Wordnook.",
        damaged: `Die Sicherung ist beschädigt. ${counted("de", restored, "Eintrag wurde", "Einträge wurden")} übernommen. Was der Schaden betrifft, ist verloren.`,
      })[reason],
    StoreFailed: ({ detail }) => `Dein Fortschritt lässt sich nicht lesen oder speichern (${detail}).`,
  },
  scores: "Ergebnisse",
  noScores: "Noch keine Spiele. Beende eines, dann steht es hier.",
  played: "Gespielt",
  won: "Gewonnen",
  streak: "Siege in Folge",
  bestStreak: "Längste Serie",
  dailyStreak: "Tagesserie",
  bestTime: "Bestzeit",
  highScores: "Bestenliste",
  backedUp: (counts) => `Gesichert: ${contents(counts)}.`,
  restored: (counts) => `Hinzugefügt: ${contents(counts)}.`,
  nothingRestored: "Alles aus dieser Sicherung ist schon da.",
  keptFromFile: (counts) =>
    `Nur in der Datei, nicht auf diesem Gerät: ${contents(counts)}. Das bleibt in der Sicherung, und „wordnook restore“ mit dieser Datei holt es hierher.`,
  notPersistent: "Dieser Browser kann deinen Fortschritt nach einer Woche ohne Besuch löschen.",
  backUpNow: "Jetzt sichern",
  discarded: "Verworfen",
  undo: "Rückgängig",
  points: "Punkte",
  day: "Datum",
  keep: "Fortschritt sichern",
  keepLead:
    "Dein Fortschritt liegt nur in diesem Browser. Eine Sicherung bringt ihn auf ein anderes Gerät oder zu Wordnook im Terminal. Beim Einlesen kommt nur etwas hinzu, nichts geht verloren.",
  backUp: "Sicherung herunterladen",
  restore: "Sicherung einlesen",
};
