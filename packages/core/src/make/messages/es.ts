import type { OwnMessages } from "./en.ts";

export const make: OwnMessages = {
  print: "Imprimir",
  choosePuzzle: "Elige un juego",
  needsScript:
    "Esta vista previa no puede ejecutar el juego. Para jugar, abre el archivo en un navegador de un ordenador o pide un enlace al pasatiempo.",
  madeWith: "Hecho con Wordnook. Funciona sin conexión.",
  puzzle: (number, total) => `Juego ${number} de ${total}`,
  errors: {
    UnknownEnding: ({ file, endings }, name) =>
      `La extensión de ${file} no indica ningún formato. Usa ${endings.join(", ")}, o añade ${name("format")}.`,
  },
  notices: {
    ScoredTogether: ({ count }, name) =>
      `Este paquete contiene ${count} juegos, y la nota máxima exige resolverlos todos. Para uno solo, elige un único nivel y ${name("count", "1")}.`,
    HoldsKey: (_, name) =>
      `Este archivo contiene la solución, y quien lo reciba puede imprimirla. Para el alumnado, créalo sin ${name("solution")}.`,
    NotPrintable: () =>
      "El juego no cabe en el papel, así que el archivo se puede jugar, pero no trae ficha para imprimir.",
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
