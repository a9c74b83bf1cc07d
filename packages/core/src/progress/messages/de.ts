import { counted } from "../../locales/wording.ts";
import type { Counts } from "../backup.ts";
import type { ProgressMessages } from "./en.ts";

const contents = ({ results, saves, reviews }: Counts): string =>
  `${counted("de", results, "beendetes Spiel", "beendete Spiele")}, ${counted("de", saves, "offenes Spiel", "offene Spiele")} und ${counted("de", reviews, "Antwort", "Antworten")} zu Hauptstädten`;

export const progress: ProgressMessages = {
  errors: {
    BadBackup: ({ reason }) =>
      reason === "newer"
        ? "Diese Sicherung stammt aus einem neueren Wordnook. Aktualisiere, um sie einzulesen."
        : "Diese Datei ist keine Sicherung von Wordnook.",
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
  backupDamaged: "Ein Teil der Sicherung ist beschädigt. Was lesbar war, wurde übernommen.",
  points: "Punkte",
  day: "Datum",
  keep: "Fortschritt sichern",
  keepLead:
    "Dein Fortschritt liegt nur in diesem Browser. Eine Sicherung bringt ihn auf ein anderes Gerät oder zu Wordnook im Terminal. Beim Einlesen kommt nur etwas hinzu, nichts geht verloren.",
  backUp: "Sicherung herunterladen",
  restore: "Sicherung einlesen",
};
