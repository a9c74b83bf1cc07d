import { counted } from "../../locales/wording.ts";
import type { MakeMessages } from "./en.ts";

export const make: MakeMessages = {
  print: "Imprimer",
  choosePuzzle: "Choisis une grille",
  needsScript:
    "Cet aperçu ne peut pas lancer le jeu. Pour jouer, ouvre le fichier dans un navigateur sur un ordinateur, ou demande un lien vers le jeu.",
  madeWith: "Créé avec Wordnook. Fonctionne hors ligne.",
  puzzle: (number, total) => `Grille ${number} sur ${total}`,
  notices: {
    RepeatedPuzzles: ({ different, count }, name) =>
      `Certaines grilles se répètent. Sur ${count}, il n’y a que ${counted("fr", different, "grille différente", "grilles différentes")}. ` +
      `Augmente ${name("size")} pour en obtenir plus.`,
    LevelsMarked: () =>
      "Des points indiquent le niveau de chaque grille (un pour facile, deux pour normal, trois pour difficile).",
    ScoredTogether: ({ count }, name) =>
      `Ce paquet contient ${count} grilles, et il faut toutes les résoudre pour avoir la note maximale. Pour une seule, choisis un seul niveau et ${name("count", "1")}.`,
    HoldsKey: (_, name) =>
      `Ce fichier contient le corrigé, et quiconque le reçoit peut l’imprimer. Pour les élèves, crée-le sans ${name("solution")}.`,
    NotPrintable: () =>
      "La grille est trop grande pour le papier. Le fichier se joue, mais n’a pas de fiche à imprimer.",
  },
  options: {
    for: { label: "Jeu", help: "Le jeu auquel la liste est destinée" },
    format: {
      label: "Format du fichier",
      help: "Ce qui est écrit",
      choices: {
        pdf: "PDF à imprimer",
        html: "HTML jouable hors ligne",
        scorm: "Paquet SCORM pour une plateforme de cours",
        svg: "Dessin SVG",
        text: "Texte brut",
        csv: "Tableau CSV",
        json: "Données JSON",
        code: "Code de partage",
      },
    },
  },
};
