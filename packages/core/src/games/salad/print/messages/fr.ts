import { type WayNames, waysPhrase } from "../ways.ts";
import type { PrintMessages } from "./en.ts";

const directions: WayNames = {
  E: "de gauche à droite",
  S: "de haut en bas",
  W: "de droite à gauche",
  N: "de bas en haut",
  SE: "en diagonale vers le bas à droite",
  NE: "en diagonale vers le haut à droite",
  SW: "en diagonale vers le bas à gauche",
  NW: "en diagonale vers le haut à gauche",
  diagonal: "en diagonale dans tous les sens",
  all: "à l’horizontale, à la verticale et en diagonale, à l’endroit comme à l’envers",
};

export const print: PrintMessages = {
  wordSearch: "Mots mêlés",
  name: "Nom",
  date: "Date",
  puzzle: (number) => `Grille ${number}`,
  answerKey: (number) => (number === undefined ? "Solution" : `Solution ${number}`),
  page: (number, total) => `Page ${number} sur ${total}`,
  continued: (heading) => `${heading} (suite)`,
  seed: (seed) => `graine ${seed}`,
  findWords: (count) => (count === 1 ? "Trouve le mot." : `Trouve les ${count} mots.`),
  solveClues: (count) =>
    count === 1 ? "Trouve le mot à l’aide de l’indice." : `Trouve les ${count} mots à l’aide des indices.`,
  ways: (allowed) => `Les mots se lisent ${waysPhrase(allowed, directions, "fr")}.`,
  directions,
  start: (row, column) => `ligne ${row}, colonne ${column}`,
  columns: { word: "Mot", row: "Ligne", column: "Colonne", direction: "Sens" },
  messageTask: "Les premières lettres restantes, lues ligne par ligne, forment un message secret :",
  messageIs: (message) => `Message secret : ${message}`,
  errors: {
    GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
      `Une grille de ${size.width}×${size.height} serait illisible sur du papier ${paper === "a4" ? "A4" : "Letter"}. ` +
      `Le maximum est de ${upright.width}×${upright.height}, ou de ${sideways.width}×${sideways.height} en paysage. ` +
      `Essaie ${name("size", `${upright.width}x${upright.height}`)}, ou moins de mots avec ${name("pick")}.` +
      (fitsInNormalPrint ? ` Sans ${name("large-print")}, elle tient telle quelle.` : ""),
    LetterNotInPdf: ({ letter }, name) =>
      `Le PDF ne peut pas afficher « ${letter} » : sa police couvre les alphabets latin, grec et cyrillique. ` +
      `Utilise ${name("format", "svg")} ou ${name("format", "html")}, qui impriment toutes les écritures.`,
    BookTooLarge: ({ most }, name) =>
      `Ces grilles ne tiennent pas dans un seul fichier. Fais-en plusieurs, avec ${name("count", String(most))} au plus.`,
  },
  options: {
    solution: { label: "Ajouter le corrigé", help: "Ajouter le corrigé" },
    paper: {
      label: "Papier",
      help: "Le format du papier (selon ton pays par défaut)",
      choices: { a4: "A4", letter: "Letter" },
    },
    largePrint: { label: "Gros caractères", help: "Garder chaque lettre à 18 pt ou plus" },
    numbers: { label: "Numéroter lignes et colonnes", help: "Numéroter lignes et colonnes, à partir de 0" },
  },
};
