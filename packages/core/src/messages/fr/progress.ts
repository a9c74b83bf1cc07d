import type { Counts } from "../../progress/backup.ts";
import type { ProgressMessages } from "../en/progress.ts";
import { counted, fromNow } from "../wording.ts";

const contents = ({ results, saves, reviews }: Counts): string =>
  `${counted("fr", results, "partie terminée", "parties terminées")}, ${counted("fr", saves, "partie en cours", "parties en cours")} et ${counted("fr", reviews, "réponse", "réponses")} sur les capitales`;

export const progress: ProgressMessages = {
  errors: {
    BadBackup: ({ reason }) =>
      reason === "newer"
        ? "Cette sauvegarde vient d’une version plus récente de Wordnook. Fais la mise à jour pour la restaurer."
        : "Ce fichier n’est pas une sauvegarde Wordnook.",
    StoreFailed: ({ detail }) => `Impossible de lire ou d’enregistrer ta progression (${detail}).`,
  },
  scores: "Scores",
  noScores: "Pas encore de partie. Termines-en une et elle apparaîtra ici.",
  played: "Jouées",
  won: "Gagnées",
  streak: "Série en cours",
  bestStreak: "Meilleure série",
  dailyStreak: "Jours d’affilée",
  bestTime: "Meilleur temps",
  highScores: "Meilleurs scores",
  backedUp: (counts) => `Sauvegardé : ${contents(counts)}.`,
  restored: (counts) => `Ajouté : ${contents(counts)}.`,
  nothingRestored: "Tout le contenu de cette sauvegarde est déjà là.",
  backupDamaged: "Une partie de la sauvegarde est endommagée. Ce qui était lisible a été restauré.",
  learn: "Apprendre les capitales",
  standing: ({ known, total, learning, due, fresh }) => [
    `Connues : ${known} sur ${total}`,
    `En cours : ${learning}`,
    `À revoir : ${due}`,
    `Nouvelles : ${fresh}`,
  ],
  question: (country) => `${country} : quelle est sa capitale ?`,
  right: (capital) => `Exact ! C’est ${capital}.`,
  itIs: (capital) => `C’est ${capital}.`,
  wrong: "Pas tout à fait. Trouve-la lettre par lettre.",
  unknown: "Trouve-la lettre par lettre.",
  nothingDue: "Rien à revoir.",
  comeBack: (waitMs) => `Reviens ${fromNow("fr", waitMs)}.`,
  practise: "Revoir les moins sûres",
};
