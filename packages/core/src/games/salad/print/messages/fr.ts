import { counted, type Wording } from "../../../../locales/wording.ts";
import { salad } from "../../messages/fr.ts";
import type { PrintError } from "../options.ts";
import type { PrintMessages } from "./en.ts";
import { codePoints, failedGroups, paperName, type WayNames, waysPhrase } from "./phrases.ts";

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

const levels = { easy: "Facile", normal: "Normal", hard: "Difficile" };

const errors: Wording<PrintError> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} doit être a4, letter, a5 ou un format comme 6x9in ou 170x240mm, ` +
    `aux côtés de 100 mm à 48 in, et non « ${value} ».`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `Impossible de lire ${name} comme une police. Il faut un fichier TTF, OTF, TTC ou WOFF complet.`,
      locked: `La licence de la police ${name} interdit de l’incorporer. Choisis une autre police.`,
    })[reason],
  GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
    `Une grille de ${size.width}×${size.height} serait illisible sur du papier ${paperName(paper)}. ` +
    `Le maximum est de ${upright.width}×${upright.height}` +
    (sideways ? `, ou de ${sideways.width}×${sideways.height} en paysage. ` : ". ") +
    `Essaie ${name("size", `${upright.width}x${upright.height}`)}, ou moins de mots avec ${name("pick")}.` +
    (fitsInNormalPrint ? ` Sans ${name("large-print")}, elle tient telle quelle.` : ""),
  LetterNotInPdf: ({ letter, text, isEmoji }, name) =>
    `Aucune police du PDF n’a « ${letter} » (${codePoints(letter)}), dans « ${text} ». ` +
    (isEmoji
      ? "Retire ce caractère."
      : `Indique avec ${name("font")} un fichier de police qui l’a, ou utilise ${name("format", "html")}.`),
  BookTooLarge: ({ most }, name) =>
    "Ces grilles ne tiennent pas dans un seul fichier. " +
    (most > 0 ? `Fais-en plusieurs, avec ${name("count", String(most))} au plus.` : "Divise la liste."),
  GroupsFailed: ({ failures }, name) =>
    `Le livre n’a pas été créé, car ${counted("fr", failures.length, "groupe a échoué", "groupes ont échoué")} :` +
    failedGroups(failures, { ...salad.errors, ...errors }, name),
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
  contents: "Sommaire",
  solutions: "Solutions",
  onPage: (page) => `page ${page}`,
  puzzleCount: (count) => counted("fr", count, "grille", "grilles"),
  firstLetters: "Chaque première lettre est entourée.",
  countsFromZero: "Les lignes et les colonnes se comptent à partir de 0.",
  levels,
  errors,
  options: {
    level: { label: "Niveau", help: "La difficulté (normal par défaut)", choices: { ...levels, all: "Les trois" } },
    count: {
      label: "Nombre de grilles",
      help: "Créer ce nombre de grilles, dans un livre pour chaque groupe",
      hint: "Pour une classe, chacune mélangée à nouveau",
    },
    solution: { label: "Ajouter le corrigé", help: "Ajouter le corrigé" },
    book: {
      label: "Faire un livre",
      help: "Faire un livre, avec une grille par groupe de la liste",
      hint: "Page de titre, sommaire et une grille par groupe de la liste",
    },
    paper: {
      label: "Papier",
      help: "Le papier (selon ton pays par défaut), par un format comme 170x240mm ou un nom",
      choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Autre format, comme 170x240mm" },
    },
    largePrint: { label: "Gros caractères", help: "Garder les lettres à 18 pt ou plus" },
    font: {
      label: "Police",
      help: "Ton propre fichier de police, ou une police intégrée",
      choices: { standard: "Standard", school: "Scolaire, pour lecteurs débutants", custom: "Mon fichier de police" },
    },
    wordList: {
      label: "Sous la grille",
      help: "Ce qui figure sous la grille",
      choices: { words: "Les mots", clues: "Les indices", both: "Les mots et leurs indices", none: "Rien" },
    },
    instruction: { label: "Consigne", help: "La phrase sous le titre", hint: "Remplace la phrase sous le titre" },
    noNameLine: { label: "Sans ligne pour le nom et la date", help: "Omettre la ligne du nom et de la date" },
    noFooter: { label: "Sans pied de page", help: "Omettre le pied de page avec la graine" },
    numbers: { label: "Numéroter lignes et colonnes", help: "Numéroter lignes et colonnes, à partir de 0" },
  },
};
