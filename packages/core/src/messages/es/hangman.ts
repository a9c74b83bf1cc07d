import type { HangmanMessages } from "../en/hangman.ts";
import { counted } from "../wording.ts";

const answer = { place: "el nombre del lugar", word: "la palabra" };

export const hangman: HangmanMessages = {
  answerIs: { place: "El lugar es:", word: "La palabra es:" },
  moves: {
    hit: (letter, subject) => `${letter} está en ${answer[subject]}`,
    miss: (letter, subject) => `${letter} no está en ${answer[subject]}`,
    hint: (letter, subject) => `Pista: ${letter} está en ${answer[subject]}`,
  },
  facts: {
    region: (name) => `Región: ${name}`,
    country: (name) => `País: ${name}`,
    clue: (text) => `Definición: ${text}`,
  },
  emptyGuess: "Escribe una letra.",
  severalLetters: "Solo una letra cada vez, por favor.",
  notALetter: (input) => `«${input}» no es una letra.`,
  alreadyGuessed: (letter) => `Ya has probado la ${letter}.`,
  missesLeft: (count) => counted("es", count, "fallo restante", "fallos restantes"),
};
