import type { HangmanSheetMessages } from "./en.ts";

export const sheets: HangmanSheetMessages = {
  headings: { gaps: "Letras perdidas", scramble: "Letras desordenadas" },
  tasks: {
    hangman: "Tu pareja tiene las respuestas. Di letras, y tacha cada una.",
    gaps: "Completa las letras que faltan.",
    scramble: "Ordena las letras, y escribe cada palabra en sus casillas.",
  },
  misses: {
    gallows: (count) => `Por cada fallo, dibuja una parte del muñeco. Con ${count} fallos pierdes.`,
    balloons: () => "Por cada fallo, tacha un globo.",
  },
  forPartner: "No enseñes esta hoja. Por cada letra que diga tu pareja, di dónde está.",
  wordBank: "Elige entre estas palabras:",
  errors: {},
  notices: {},
  options: {
    exercise: {
      label: "Ejercicio en papel",
      help: "La ficha",
      choices: { hangman: "Ahorcado en pareja", gaps: "Letras perdidas", scramble: "Letras desordenadas" },
    },
    pick: {
      label: "Número de palabras",
      help: "Sacar este número de palabras de la lista",
      hint: "Sacadas de la lista",
    },
  },
};
