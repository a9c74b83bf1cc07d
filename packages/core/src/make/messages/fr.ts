import type { MakeMessages } from "./en.ts";

export const make: MakeMessages = {
  print: "Imprimer",
  choosePuzzle: "Choisis une grille",
  needsScript: "Pour jouer, ouvre ce fichier dans un navigateur où JavaScript est activé.",
  madeWith: "Créé avec Wordnook. Fonctionne hors ligne.",
  puzzle: (number) => `Grille ${number}`,
  options: {
    for: { label: "Jeu", help: "Le jeu auquel la liste est destinée" },
    format: {
      label: "Format du fichier",
      help: "Ce qui est écrit",
      choices: {
        pdf: "PDF à imprimer",
        html: "HTML jouable hors ligne",
        svg: "Dessin SVG",
        text: "Texte brut",
        csv: "Tableau CSV",
        json: "Données JSON",
        code: "Code de partage",
      },
    },
    count: {
      label: "Nombre de grilles",
      help: "Créer ce nombre de grilles différentes",
      hint: "Toutes différentes, pour une classe",
    },
  },
};
