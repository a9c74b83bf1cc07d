import type { Counts } from "../../progress/backup.ts";
import type { ProgressMessages } from "../en/progress.ts";
import { counted, fromNow } from "../wording.ts";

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
  learn: "Hauptstädte lernen",
  standing: ({ known, total, learning, due, fresh }) => [
    `Gewusst: ${known} von ${total}`,
    `In Arbeit: ${learning}`,
    `Fällig: ${due}`,
    `Heute neu: ${fresh}`,
  ],
  question: (country) => `${country}: Wie heißt die Hauptstadt?`,
  right: (capital) => `Richtig: ${capital}!`,
  itIs: (capital) => `Es ist ${capital}.`,
  wrong: "Nicht ganz. Errate sie Buchstabe für Buchstabe.",
  unknown: "Errate sie Buchstabe für Buchstabe.",
  nothingDue: "Nichts ist fällig.",
  comeBack: (waitMs) => `Komm ${fromNow("de", waitMs)} wieder.`,
  practise: "Die schwächsten üben",
};
