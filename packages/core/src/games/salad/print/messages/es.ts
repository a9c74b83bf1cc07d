import { counted, type Wording } from "../../../../locales/wording.ts";
import { salad } from "../../messages/es.ts";
import type { PrintError } from "../options.ts";
import type { PrintMessages } from "./en.ts";
import { codePoints, failedGroups, paperName, type WayNames, waysPhrase } from "./phrases.ts";

const directions: WayNames = {
  E: "de izquierda a derecha",
  S: "de arriba abajo",
  W: "de derecha a izquierda",
  N: "de abajo arriba",
  SE: "en diagonal bajando a la derecha",
  NE: "en diagonal subiendo a la derecha",
  SW: "en diagonal bajando a la izquierda",
  NW: "en diagonal subiendo a la izquierda",
  diagonal: "en cualquier diagonal",
  all: "en horizontal, en vertical y en diagonal, al derecho y al revés",
};

const levels = { easy: "Fácil", normal: "Normal", hard: "Difícil" };

const errors: Wording<PrintError> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} debe ser a4, letter, a5 o un tamaño como 6x9in o 170x240mm, ` +
    `con lados de 100 mm a 48 in, no «${value}».`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `No se puede leer ${name} como fuente. Debe ser un archivo TTF, OTF, TTC o WOFF completo.`,
      locked: `La licencia de la fuente ${name} prohíbe incrustarla. Elige otra fuente.`,
    })[reason],
  GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
    `Una cuadrícula de ${size.width}×${size.height} no se leería en papel ${paper === "letter" ? "carta" : paperName(paper)}. ` +
    `Lo máximo que cabe es ${upright.width}×${upright.height}` +
    (sideways ? `, o ${sideways.width}×${sideways.height} en horizontal. ` : ". ") +
    `Prueba ${name("size", `${upright.width}x${upright.height}`)}, o menos palabras con ${name("pick")}.` +
    (fitsInNormalPrint ? ` Sin ${name("large-print")} cabe tal como está.` : ""),
  LetterNotInPdf: ({ letter, text, isEmoji }, name) =>
    `Ninguna fuente del PDF tiene «${letter}» (${codePoints(letter)}), en «${text}». ` +
    (isEmoji
      ? "Quita ese carácter."
      : `Indica con ${name("font")} un archivo de fuente que lo tenga, o usa ${name("format", "html")}.`),
  BookTooLarge: ({ most }, name) =>
    "Estas sopas de letras no caben en un solo archivo. " +
    (most > 0 ? `Haz varios, con ${name("count", String(most))} como máximo.` : "Divide la lista."),
  GroupsFailed: ({ failures }, name) =>
    `El libro no se ha creado, porque ${counted("es", failures.length, "grupo ha fallado", "grupos han fallado")}:` +
    failedGroups(failures, { ...salad.errors, ...errors }, name),
};

export const print: PrintMessages = {
  wordSearch: "Sopa de letras",
  name: "Nombre",
  date: "Fecha",
  puzzle: (number) => `Sopa ${number}`,
  answerKey: (number) => (number === undefined ? "Solución" : `Solución ${number}`),
  page: (number, total) => `Página ${number} de ${total}`,
  continued: (heading) => `${heading} (continuación)`,
  seed: (seed) => `semilla ${seed}`,
  findWords: (count) => (count === 1 ? "Encuentra la palabra." : `Encuentra las ${count} palabras.`),
  solveClues: (count) =>
    count === 1
      ? "Resuelve la pista y encuentra la palabra."
      : `Resuelve las pistas y encuentra las ${count} palabras.`,
  ways: (allowed) => `Las palabras van ${waysPhrase(allowed, directions, "es")}.`,
  directions,
  start: (row, column) => `fila ${row}, columna ${column}`,
  columns: { word: "Palabra", row: "Fila", column: "Columna", direction: "Dirección" },
  messageTask: "Las primeras letras que sobran, leídas fila por fila, forman un mensaje secreto:",
  messageIs: (message) => `Mensaje secreto: ${message}`,
  contents: "Índice",
  solutions: "Soluciones",
  onPage: (page) => `página ${page}`,
  puzzleCount: (count) => counted("es", count, "sopa de letras", "sopas de letras"),
  firstLetters: "Cada letra inicial va en un círculo.",
  countsFromZero: "Las filas y las columnas se cuentan desde 0.",
  levels,
  errors,
  options: {
    level: { label: "Nivel", help: "La dificultad (normal por defecto)", choices: { ...levels, all: "Los tres" } },
    count: {
      label: "Número de sopas",
      help: "Crear este número de sopas, en un libro por cada grupo",
      hint: "Para una clase, cada una mezclada de nuevo",
    },
    solution: { label: "Añadir la solución", help: "Añadir la solución" },
    book: {
      label: "Hacer un libro",
      help: "Hacer un libro, con una sopa por cada grupo de la lista",
      hint: "Portada, índice y una sopa por cada grupo de la lista",
    },
    paper: {
      label: "Papel",
      help: "El papel (según tu país por defecto), como tamaño (170x240mm) o por su nombre",
      choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Otro tamaño, como 170x240mm" },
    },
    largePrint: { label: "Letra grande", help: "Mantener las letras en 18 pt o más" },
    font: {
      label: "Fuente",
      help: "Un archivo de fuente propio, o una fuente incluida",
      choices: { standard: "Estándar", school: "Escolar, para primeros lectores", custom: "Mi archivo de fuente" },
    },
    wordList: {
      label: "Bajo la cuadrícula",
      help: "Lo que se lista bajo la cuadrícula",
      choices: { words: "Palabras", clues: "Pistas", both: "Palabras con sus pistas", none: "Nada" },
    },
    instruction: { label: "Enunciado", help: "La frase bajo el título", hint: "Sustituye la frase bajo el título" },
    noNameLine: { label: "Sin línea de nombre y fecha", help: "Omitir la línea del nombre y la fecha" },
    noFooter: { label: "Sin pie de página", help: "Omitir el pie de página con la semilla" },
    numbers: { label: "Numerar filas y columnas", help: "Numerar filas y columnas, desde 0" },
  },
};
