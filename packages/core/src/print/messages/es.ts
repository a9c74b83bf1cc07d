import { counted, type OptionNamer, type Wording } from "../../locales/wording.ts";
import type { GroupsFailed, PrintError } from "../errors.ts";
import type { PrintNotice } from "../host.ts";
import type { PrintMessages } from "./en.ts";
import { codePoints, KEYS_PER_PAGE } from "./phrases.ts";

const levels = { easy: "Fácil", normal: "Normal", hard: "Difícil" };

const letterNotInPdf = ({ letter, text }: { letter: string; text: string }, name: OptionNamer): string =>
  `Ninguna fuente del PDF tiene «${letter}» (${codePoints(letter)}), en «${text}». ` +
  `Indica con ${name("font")} un archivo de fuente que lo tenga, o usa ${name("format", "html")}.`;

const errors: Wording<Exclude<PrintError, GroupsFailed>> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} debe ser a4, letter, a5 o un tamaño como 6x9in o 170x240mm, ` +
    `con lados de 100 mm a 48 in, no «${value}».`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `No se puede leer ${name} como fuente. Debe ser un archivo TTF, OTF, TTC o WOFF completo.`,
      locked: `La licencia de la fuente ${name} prohíbe incrustarla. Elige otra fuente.`,
    })[reason],
  FontNotLoaded: ({ role }) =>
    `No se ha podido cargar la fuente ${
      {
        standard: "de las fichas",
        school: "escolar",
        emoji: "de los emojis",
        arabic: "del árabe",
        hebrew: "del hebreo",
        devanagari: "del devanagari",
      }[role]
    }. Si no tienes conexión, conéctate una vez: después se queda en este dispositivo.`,
  LetterNotInPdf: letterNotInPdf,
  NeedsBook: ({ option }, name) => `${name(option)} solo sirve en un libro. Añade ${name("book")}.`,
  BookTooLarge: ({ most }, name) =>
    "Estos juegos no caben en un solo archivo. " +
    (most > 0 ? `Haz varios, con ${name("count", String(most))} como máximo.` : "Divide la lista."),
};

const notices: Wording<PrintNotice> = {
  LetterWontPrint: letterNotInPdf,
  LevelsMarked: () => "Unos puntos marcan el nivel de cada juego: uno para fácil, dos para normal y tres para difícil.",
  FewerKeys: ({ asked, fitting }) => `${asked} soluciones por página no se leerían, así que hay ${fitting}.`,
  BookPages: ({ pages }) => `El libro tiene ${pages} páginas. Necesitarás ese número para la cubierta.`,
  PagesRefused: ({ pages, min, max }) =>
    `Un servicio de impresión como Amazon KDP encuaderna de ${min} a ${max} páginas en este papel, no ${pages}.`,
};

export const print: PrintMessages = {
  name: "Nombre",
  date: "Fecha",
  puzzle: (number) => `Juego ${number}`,
  answerKey: (number) => (number === undefined ? "Solución" : `Solución ${number}`),
  page: (number, total) => `Página ${number} de ${total}`,
  continued: (heading) => `${heading} (continuación)`,
  seed: (seed) => `semilla ${seed}`,
  contents: "Índice",
  solutions: "Soluciones",
  onPage: (page) => `página ${page}`,
  howToPlay: "Cómo se juega",
  atLevel: (level, rules) => `${level}: ${rules}`,
  groupsFailed: (count) =>
    `El libro no se ha creado, porque ${counted("es", count, "grupo ha fallado", "grupos han fallado")}:`,
  emptyGroup: "Ninguna entrada de este grupo se puede usar.",
  levels,
  errors,
  notices,
  options: {
    level: {
      label: "Nivel",
      help: "La dificultad (normal por defecto)",
      choices: { ...levels, all: "Los tres", rising: "De fácil a difícil" },
    },
    count: {
      label: "Número de juegos",
      help: "Tantos juegos, en un libro por cada grupo",
      hint: "Para una clase, cada uno mezclado de nuevo",
    },
    solution: { label: "Añadir la solución", help: "Añadir la solución" },
    wordList: {
      label: "Qué se lista",
      help: "Qué se lista",
      choices: { words: "Palabras", clues: "Definiciones", both: "Palabras y definiciones", none: "Nada" },
    },
    paper: {
      label: "Papel",
      help: "Un tamaño como 170x240mm, o",
      choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Otro tamaño, como 170x240mm" },
    },
    largePrint: { label: "Letra grande", help: "Mantener las letras en 18 pt o más" },
    font: {
      label: "Fuente",
      help: "Un archivo de fuente, o",
      choices: { standard: "Estándar", school: "Escolar, para primeros lectores", custom: "Mi archivo de fuente" },
    },
    instruction: { label: "Enunciado", help: "La frase bajo el título", hint: "Sustituye la frase bajo el título" },
    noNameLine: { label: "Sin línea de nombre y fecha", help: "Omitir la línea del nombre y la fecha" },
    noFooter: { label: "Sin pie de página", help: "Omitir el pie de página con la semilla" },
    keysPerPage: { label: "Soluciones por página", help: "1, 2, 4 o 6 soluciones por página", choices: KEYS_PER_PAGE },
    book: {
      label: "Hacer un libro",
      help: "Un libro, con un juego por cada grupo",
      hint: "Portada, índice y un juego por cada grupo de la lista",
    },
    subtitle: { label: "Subtítulo", help: "El subtítulo de la portada" },
    author: { label: "Autor o autora", help: "El nombre en la portada" },
    front: {
      label: "Páginas del principio",
      help: "Markdown para los créditos y la introducción",
      hint: "Créditos o introducción. # empieza un título, y --- una página nueva",
    },
    back: {
      label: "Páginas del final",
      help: "Markdown para una despedida",
      hint: "Una despedida. # empieza un título, y --- una página nueva",
    },
    spread: {
      label: "Palabras a la izquierda, cuadrícula a la derecha",
      help: "Las palabras a la izquierda, la sopa a toda página",
    },
  },
};
