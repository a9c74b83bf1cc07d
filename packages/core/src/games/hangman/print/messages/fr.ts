import type { HangmanSheetMessages } from "./en.ts";

export const sheets: HangmanSheetMessages = {
  headings: { gaps: "Mots à trous", scramble: "Lettres mélangées" },
  tasks: {
    hangman: "Ton ou ta partenaire a les réponses. Propose des lettres, et barre-les au fur et à mesure.",
    gaps: "Complète les mots avec les lettres qui manquent.",
    scramble: "Remets les lettres dans l’ordre, et écris chaque mot dans ses cases.",
  },
  misses: {
    gallows: (count) => `À chaque erreur, dessine une partie du bonhomme. À ${count} erreurs, c’est perdu.`,
    balloons: () => "À chaque erreur, barre un ballon.",
  },
  forPartner: "Garde cette feuille cachée. Pour chaque lettre proposée, dis où elle se trouve.",
  wordBank: "Choisis parmi ces mots :",
  errors: {},
  notices: {},
  options: {
    exercise: {
      label: "Exercice sur papier",
      help: "La fiche",
      choices: { hangman: "Pendu à deux", gaps: "Mots à trous", scramble: "Lettres mélangées" },
    },
    pick: { label: "Nombre de mots", help: "Tirer ce nombre de mots dans la liste", hint: "Tirés de la liste" },
  },
};
