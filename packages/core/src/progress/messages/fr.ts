import { counted } from "../../locales/wording.ts";
import type { Counts } from "../backup.ts";
import type { ProgressMessages } from "./en.ts";

const contents = ({ results, saves, reviews, exams, lists }: Counts): string =>
  new Intl.ListFormat("fr").format([
    counted("fr", results, "partie terminée", "parties terminées"),
    counted("fr", saves, "partie en cours", "parties en cours"),
    `${counted("fr", reviews, "réponse", "réponses")} de révision`,
    ...(exams > 0 ? [counted("fr", exams, "fiche d’examen", "fiches d’examen")] : []),
    ...(lists > 0 ? [counted("fr", lists, "liste enregistrée", "listes enregistrées")] : []),
  ]);

export const progress: ProgressMessages = {
  errors: {
    BadBackup: ({ reason, restored = 0 }) =>
      ({
        newer: "Cette sauvegarde vient d’une version plus récente de Wordnook. Fais la mise à jour pour la restaurer.",
        notBackup: "Ce fichier n’est pas une sauvegarde Wordnook.",
        damaged: `La sauvegarde est endommagée. ${counted("fr", restored, "élément a été restauré", "éléments ont été restaurés")}. Ce que le dommage a touché est perdu.`,
      })[reason],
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
  keptFromFile: (counts) =>
    `Dans le fichier, mais pas sur cet appareil : ${contents(counts)}. Tout cela reste dans la sauvegarde, et « wordnook restore » avec ce fichier l’ajoute ici.`,
  notPersistent: "Ce navigateur peut effacer ta progression après une semaine sans visite.",
  backUpNow: "Sauvegarder",
  discarded: "Supprimée",
  undo: "Annuler",
  points: "Points",
  day: "Date",
  keep: "Garder ta progression",
  keepLead:
    "Ta progression n’est enregistrée que dans ce navigateur. Une sauvegarde l’emporte sur un autre appareil, ou vers Wordnook dans le terminal. Restaurer ne fait qu’ajouter : rien ne se perd.",
  backUp: "Télécharger une sauvegarde",
  restore: "Restaurer une sauvegarde",
};
