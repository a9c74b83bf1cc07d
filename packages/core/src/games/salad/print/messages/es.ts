import { type WayNames, waysPhrase } from "../ways.ts";
import type { PrintMessages } from "./en.ts";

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
  errors: {
    GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
      `Una cuadrícula de ${size.width}×${size.height} no se leería en papel ${paper === "a4" ? "A4" : "carta"}. ` +
      `Lo máximo que cabe es ${upright.width}×${upright.height}, o ${sideways.width}×${sideways.height} en horizontal. ` +
      `Prueba ${name("size", `${upright.width}x${upright.height}`)}, o menos palabras con ${name("pick")}.` +
      (fitsInNormalPrint ? ` Sin ${name("large-print")} cabe tal como está.` : ""),
    LetterNotInPdf: ({ letter }, name) =>
      `El PDF no puede mostrar «${letter}»: su fuente cubre los alfabetos latino, griego y cirílico. ` +
      `Usa ${name("format", "svg")} o ${name("format", "html")}, que imprimen cualquier escritura.`,
    BookTooLarge: ({ most }, name) =>
      `Estas sopas de letras no caben en un solo archivo. Haz varios, con ${name("count", String(most))} como máximo.`,
  },
  options: {
    solution: { label: "Añadir la solución", help: "Añadir la solución" },
    paper: {
      label: "Papel",
      help: "El tamaño del papel (según tu país por defecto)",
      choices: { a4: "A4", letter: "Letter" },
    },
    largePrint: { label: "Letra grande", help: "Mantener cada letra en 18 pt o más" },
    numbers: { label: "Numerar filas y columnas", help: "Numerar filas y columnas, desde 0" },
  },
};
