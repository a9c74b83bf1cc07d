import { counted } from "../../locales/wording.ts";
import type { MakeMessages } from "./en.ts";

export const make: MakeMessages = {
  print: "Imprimir",
  choosePuzzle: "Elige una sopa de letras",
  needsScript:
    "Esta vista previa no puede ejecutar el juego. Para jugar, abre el archivo en un navegador de un ordenador o pide un enlace al pasatiempo.",
  madeWith: "Hecho con Wordnook. Funciona sin conexión.",
  puzzle: (number, total) => `Sopa ${number} de ${total}`,
  notices: {
    RepeatedPuzzles: ({ different, count }, name) =>
      `Algunas sopas se repiten: entre estas ${count} solo hay ${counted("es", different, "cuadrícula distinta", "cuadrículas distintas")}. ` +
      `Aumenta ${name("size")} para obtener más.`,
    LevelsMarked: () =>
      "Unos puntos marcan el nivel de cada sopa: uno para fácil, dos para normal y tres para difícil.",
    ScoredTogether: ({ count }, name) =>
      `Este paquete contiene ${count} sopas, y la nota máxima exige resolverlas todas. Para una sola, elige un único nivel y ${name("count", "1")}.`,
    HoldsKey: (_, name) =>
      `Este archivo contiene la solución, y quien lo reciba puede imprimirla. Para el alumnado, créalo sin ${name("solution")}.`,
    NotPrintable: () =>
      "La cuadrícula no cabe en el papel, así que el archivo se puede jugar, pero no trae ficha para imprimir.",
  },
  options: {
    for: { label: "Juego", help: "El juego al que se destina la lista" },
    format: {
      label: "Formato del archivo",
      help: "Lo que se escribe",
      choices: {
        pdf: "PDF para imprimir",
        html: "HTML para jugar sin conexión",
        scorm: "Paquete SCORM para un aula virtual",
        svg: "Dibujo SVG",
        text: "Texto sin formato",
        csv: "Tabla CSV",
        json: "Datos JSON",
        code: "Código para compartir",
      },
    },
  },
};
