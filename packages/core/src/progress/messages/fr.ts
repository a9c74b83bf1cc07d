import { counted } from "../../locales/wording.ts";
import type { Counts } from "../backup.ts";
import type { ProgressMessages } from "./en.ts";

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
  points: "Points",
  day: "Date",
  keep: "Garder ta progression",
  keepLead:
    "Ta progression n’est enregistrée que dans ce navigateur. Une sauvegarde l’emporte sur un autre appareil, ou vers Wordnook dans le terminal. Restaurer ne fait qu’ajouter : rien ne se perd.",
  backUp: "Télécharger une sauvegarde",
  restore: "Restaurer une sauvegarde",
};
