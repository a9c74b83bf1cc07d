import { counted } from "../../../../locales/wording.ts";
import { paperName } from "../../../../print/paper.ts";
import { formatSize } from "../../options.ts";
import type { SaladSheetMessages } from "./en.ts";
import { type WayNames, waysPhrase } from "./phrases.ts";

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

export const sheets: SaladSheetMessages = {
  findWords: (count) => (count === 1 ? "Trouve le mot." : `Trouve les ${count} mots.`),
  solveClues: (count) =>
    count === 1 ? "Trouve le mot à l’aide de sa définition." : `Trouve les ${count} mots à l’aide des définitions.`,
  findListed: "Trouve dans la grille tous les mots de la liste.",
  solveAll: "Devine les mots à l’aide des définitions, et trouve-les dans la grille.",
  ways: (allowed) => `Les mots se lisent ${waysPhrase(allowed, directions, "fr")}.`,
  firstLetters: "Chaque première lettre est entourée.",
  directions,
  start: (row, column) => `ligne ${row}, colonne ${column}`,
  columns: { word: "Mot", row: "Ligne", column: "Colonne", direction: "Sens" },
  countsFromZero: "Les lignes et les colonnes se comptent à partir de 0.",
  messageTask: "Les premières lettres restantes, lues ligne par ligne, forment un message secret :",
  messageIs: (message) => `Message secret : ${message}`,
  errors: {
    GridTooLarge: ({ size, paper, upright, sideways, suggestion, fitsInNormalPrint }, name) =>
      `Une grille de ${size.width}×${size.height} serait illisible sur du papier ${paperName(paper)}. ` +
      `Le maximum est de ${upright.width}×${upright.height}` +
      (sideways ? `, ou de ${sideways.width}×${sideways.height} en paysage.` : ".") +
      (suggestion ? ` Cela marche avec ${name("size", formatSize(suggestion))}.` : "") +
      (fitsInNormalPrint ? ` Sans ${name("large-print")}, elle tient telle quelle.` : ""),
    NoSizePrints: ({ paper, most, tooLong, fitting, fitsInNormalPrint }, name) =>
      `La plus grande grille sur du papier ${paperName(paper)} fait ${most.width}×${most.height}. ` +
      (tooLong.length > 0
        ? `Trop long pour elle : ${tooLong.map((text) => `« ${text} »`).join(", ")}. Raccourcis ou retire cela.`
        : "Tout n’y tient pas.") +
      (fitting
        ? ` Avec ${name("size", formatSize(most))} et ${name("pick", String(fitting))}, ${fitting} des mots y tiennent.`
        : "") +
      (fitsInNormalPrint ? ` Sans ${name("large-print")}, tout tient.` : ` Sinon, prends un papier plus grand.`),
  },
  notices: {
    RepeatedPuzzles: ({ different, count }, name) =>
      `Certaines grilles se répètent. Sur ${count}, il n’y a que ${counted("fr", different, "grille différente", "grilles différentes")}. ` +
      `Augmente ${name("size")} pour en obtenir plus.`,
  },
  options: {
    numbers: { label: "Numéroter lignes et colonnes", help: "Numéroter lignes et colonnes, à partir de 0" },
  },
};
