import type { ElementMessages } from "../en/element.ts";

export const element: ElementMessages = {
  loading: "Cargando…",
  blank: "hueco",
  hit: "acierto",
  miss: "fallo",
  letters: "Letras",
  howToGuess: "Elige una letra o escríbela.",
  words: "Palabras por encontrar",
  found: "encontrada",
  howToDraw: "Arrastra sobre una palabra, o toca su primera y su última letra.",
  howToSteer: "Muévete con las flechas. Pulsa Intro en la primera letra de una palabra y otra vez en la última.",
  anchored: (letter) => `Empiezas en ${letter}. Ahora elige la última letra.`,
  pan: "Mover",
  map: (place) => `${place} en el mapamundi`,
  confirmGiveUp: "Pulsa otra vez para abandonar el reto de hoy.",
  needsParts: "La carpeta parts/ debe estar junto al script.",
  copy: "Copiar resultado",
  copied: "Copiado.",
  notCopied: "Selecciona el resultado y cópialo.",
};
