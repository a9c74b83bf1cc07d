import { counted } from "../../../../locales/wording.ts";
import { type Paper, paperName } from "../../../../print/paper.ts";
import { formatSize } from "../../options.ts";
import type { SaladSheetMessages } from "./en.ts";
import { type WayNames, waysPhrase } from "./phrases.ts";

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

const paperCalled = (paper: Paper): string => (paper === "letter" ? "carta" : paperName(paper));

export const sheets: SaladSheetMessages = {
  findWords: (count) => (count === 1 ? "Encuentra la palabra." : `Encuentra las ${count} palabras.`),
  solveClues: (count) =>
    count === 1
      ? "Resuelve la definición y encuentra la palabra."
      : `Resuelve las definiciones y encuentra las ${count} palabras.`,
  findListed: "Encuentra en la cuadrícula todas las palabras de la lista.",
  solveAll: "Resuelve las definiciones y encuentra las palabras en la cuadrícula.",
  ways: (allowed) => `Las palabras van ${waysPhrase(allowed, directions, "es")}.`,
  firstLetters: "Cada letra inicial va en un círculo.",
  directions,
  start: (row, column) => `fila ${row}, columna ${column}`,
  columns: { word: "Palabra", row: "Fila", column: "Columna", direction: "Dirección" },
  countsFromZero: "Las filas y las columnas se cuentan desde 0.",
  messageTask: "Las primeras letras que sobran, leídas fila por fila, forman un mensaje secreto:",
  messageIs: (message) => `Mensaje secreto: ${message}`,
  errors: {
    GridTooLarge: ({ size, paper, upright, sideways, suggestion, fitsInNormalPrint }, name) =>
      `Una cuadrícula de ${size.width}×${size.height} no se leería en papel ${paperCalled(paper)}. ` +
      `Lo máximo que cabe es ${upright.width}×${upright.height}` +
      (sideways ? `, o ${sideways.width}×${sideways.height} en horizontal.` : ".") +
      (suggestion ? ` Funciona con ${name("size", formatSize(suggestion))}.` : "") +
      (fitsInNormalPrint ? ` Sin ${name("large-print")} cabe tal como está.` : ""),
    NoSizePrints: ({ paper, most, tooLong, fitting, fitsInNormalPrint }, name) =>
      `La cuadrícula más grande en papel ${paperCalled(paper)} es de ${most.width}×${most.height}. ` +
      (tooLong.length > 0
        ? `Demasiado largo para ella: ${tooLong.map((text) => `«${text}»`).join(", ")}. Acórtalo o quítalo.`
        : "No cabe todo en ella.") +
      (fitting
        ? ` Con ${name("size", formatSize(most))} y ${name("pick", String(fitting))} caben ${fitting} de las palabras.`
        : "") +
      (fitsInNormalPrint ? ` Sin ${name("large-print")} cabe todo.` : ` O elige un papel más grande.`),
  },
  notices: {
    RepeatedPuzzles: ({ different, count }, name) =>
      `Algunas sopas se repiten: entre estas ${count} solo hay ${counted("es", different, "cuadrícula distinta", "cuadrículas distintas")}. ` +
      `Aumenta ${name("size")} para obtener más.`,
  },
  options: {
    numbers: { label: "Numerar filas y columnas", help: "Numerar filas y columnas, desde 0" },
  },
};
