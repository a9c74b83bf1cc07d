import type { OwnMessages } from "./en.ts";

export const make: OwnMessages = {
  print: "Imprimer",
  choosePuzzle: "Choisis un jeu",
  needsScript:
    "Cet aperçu ne peut pas lancer le jeu. Pour jouer, ouvre le fichier dans un navigateur sur un ordinateur, ou demande un lien vers le jeu.",
  madeWith: "Créé avec Wordnook. Fonctionne hors ligne.",
  puzzle: (number, total) => `Jeu ${number} sur ${total}`,
  errors: {
    UnknownEnding: ({ file, endings }, name) =>
      `L’extension de ${file} ne désigne aucun format. Utilise ${endings.join(", ")}, ou ajoute ${name("format")}.`,
  },
  notices: {
    ScoredTogether: ({ count }, name) =>
      `Ce paquet contient ${count} jeux, et il faut tous les résoudre pour avoir la note maximale. Pour un seul, choisis un seul niveau et ${name("count", "1")}.`,
    HoldsKey: (_, name) =>
      `Ce fichier contient le corrigé, et quiconque le reçoit peut l’imprimer. Pour les élèves, crée-le sans ${name("solution")}.`,
    NotPrintable: () => "Le jeu est trop grand pour le papier. Le fichier se joue, mais n’a pas de fiche à imprimer.",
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
