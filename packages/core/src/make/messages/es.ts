import type { MakeMessages } from "./en.ts";

export const make: MakeMessages = {
  print: "Imprimir",
  choosePuzzle: "Elige una sopa de letras",
  needsScript: "Para jugar, abre este archivo en un navegador con JavaScript activado.",
  madeWith: "Hecho con Wordnook. Funciona sin conexión.",
  puzzle: (number) => `Sopa ${number}`,
  options: {
    for: { label: "Juego", help: "El juego al que se destina la lista" },
    format: {
      label: "Formato del archivo",
      help: "Lo que se escribe",
      choices: {
        pdf: "PDF para imprimir",
        html: "HTML para jugar sin conexión",
        svg: "Dibujo SVG",
        text: "Texto sin formato",
        csv: "Tabla CSV",
        json: "Datos JSON",
        code: "Código para compartir",
      },
    },
    count: {
      label: "Número de sopas",
      help: "Crear este número de sopas distintas",
      hint: "Todas distintas, para una clase",
    },
  },
};
