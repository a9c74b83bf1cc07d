import { counted, type OptionNamer, type Wording } from "../../locales/wording.ts";
import type { GroupsFailed, PrintError } from "../errors.ts";
import type { PrintNotice } from "../host.ts";
import type { PrintMessages } from "./en.ts";
import { codePoints, KEYS_PER_PAGE } from "./phrases.ts";

const levels = { easy: "Facile", normal: "Normal", hard: "Difficile" };

const letterNotInPdf = ({ letter, text }: { letter: string; text: string }, name: OptionNamer): string =>
  `Aucune police du PDF n’a « ${letter} » (${codePoints(letter)}), dans « ${text} ». ` +
  `Indique avec ${name("font")} un fichier de police qui l’a, ou utilise ${name("format", "html")}.`;

const errors: Wording<Exclude<PrintError, GroupsFailed>> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} doit être a4, letter, a5 ou un format comme 6x9in ou 170x240mm, ` +
    `aux côtés de 100 mm à 48 in, et non « ${value} ».`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `Impossible de lire ${name} comme une police. Il faut un fichier TTF, OTF, TTC ou WOFF complet.`,
      locked: `La licence de la police ${name} interdit de l’incorporer. Choisis une autre police.`,
    })[reason],
  FontNotLoaded: ({ role }) =>
    `La police ${
      {
        standard: "des fiches",
        school: "scolaire",
        emoji: "des émojis",
        arabic: "de l’arabe",
        hebrew: "de l’hébreu",
        devanagari: "du devanagari",
      }[role]
    } n’a pas pu être chargée. Si tu es hors ligne, connecte-toi une fois : elle restera ensuite sur cet appareil.`,
  LetterNotInPdf: letterNotInPdf,
  NeedsBook: ({ option }, name) => `${name(option)} ne sert que dans un livre. Ajoute ${name("book")}.`,
  BookTooLarge: ({ most }, name) =>
    "Ces jeux ne tiennent pas dans un seul fichier. " +
    (most > 0 ? `Fais-en plusieurs, avec ${name("count", String(most))} au plus.` : "Divise la liste."),
};

const notices: Wording<PrintNotice> = {
  LetterWontPrint: letterNotInPdf,
  LevelsMarked: () =>
    "Des points indiquent le niveau de chaque jeu (un pour facile, deux pour normal, trois pour difficile).",
  FewerKeys: ({ asked, fitting }) => `${asked} solutions par page seraient illisibles, il y en a donc ${fitting}.`,
  BookPages: ({ pages }) => `Le livre a ${pages} pages. Il te faudra ce nombre pour la couverture.`,
  PagesRefused: ({ pages, min, max }) =>
    `Un service d’impression comme Amazon KDP relie de ${min} à ${max} pages sur ce papier, et non ${pages}.`,
};

export const print: PrintMessages = {
  name: "Nom",
  date: "Date",
  puzzle: (number) => `Jeu ${number}`,
  answerKey: (number) => (number === undefined ? "Solution" : `Solution ${number}`),
  page: (number, total) => `Page ${number} sur ${total}`,
  continued: (heading) => `${heading} (suite)`,
  seed: (seed) => `graine ${seed}`,
  contents: "Sommaire",
  solutions: "Solutions",
  onPage: (page) => `page ${page}`,
  howToPlay: "Comment jouer",
  atLevel: (level, rules) => `${level} : ${rules}`,
  groupsFailed: (count) =>
    `Le livre n’a pas été créé, car ${counted("fr", count, "groupe a échoué", "groupes ont échoué")} :`,
  emptyGroup: "Aucune entrée de ce groupe n’est utilisable.",
  levels,
  errors,
  notices,
  options: {
    level: {
      label: "Niveau",
      help: "La difficulté (normal par défaut)",
      choices: { ...levels, all: "Les trois", rising: "Du facile au difficile" },
    },
    count: {
      label: "Nombre de jeux",
      help: "Autant de jeux, dans un livre pour chaque groupe",
      hint: "Pour une classe, chacun mélangé à nouveau",
    },
    solution: { label: "Ajouter le corrigé", help: "Ajouter le corrigé" },
    wordList: {
      label: "Ce qui est listé",
      help: "Ce qui est listé",
      choices: { words: "Les mots", clues: "Les définitions", both: "Les mots et les définitions", none: "Rien" },
    },
    paper: {
      label: "Papier",
      help: "Un format comme 170x240mm, ou",
      choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Autre format, comme 170x240mm" },
    },
    largePrint: { label: "Gros caractères", help: "Garder les lettres à 18 pt ou plus" },
    font: {
      label: "Police",
      help: "Un fichier de police, ou",
      choices: { standard: "Standard", school: "Scolaire, pour lecteurs débutants", custom: "Mon fichier de police" },
    },
    instruction: { label: "Consigne", help: "La phrase sous le titre", hint: "Remplace la phrase sous le titre" },
    noNameLine: { label: "Sans ligne pour le nom et la date", help: "Omettre la ligne du nom et de la date" },
    noFooter: { label: "Sans pied de page", help: "Omettre le pied de page avec la graine" },
    keysPerPage: { label: "Solutions par page", help: "1, 2, 4 ou 6 solutions par page", choices: KEYS_PER_PAGE },
    book: {
      label: "Faire un livre",
      help: "Un livre, avec un jeu par groupe de la liste",
      hint: "Page de titre, sommaire et un jeu par groupe de la liste",
    },
    subtitle: { label: "Sous-titre", help: "Le sous-titre de la page de titre" },
    author: { label: "Auteur ou autrice", help: "Le nom sur la page de titre" },
    front: {
      label: "Pages du début",
      help: "Du Markdown pour le copyright et l’introduction",
      hint: "Copyright ou introduction. # commence un titre, et --- une nouvelle page",
    },
    back: {
      label: "Pages de la fin",
      help: "Du Markdown pour le mot de la fin",
      hint: "Le mot de la fin. # commence un titre, et --- une nouvelle page",
    },
    spread: { label: "Mots à gauche, grille à droite", help: "Les mots à gauche, la grille en pleine page" },
  },
};
