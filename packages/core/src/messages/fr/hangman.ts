import type { HangmanMessages } from "../en/hangman.ts";
import { counted } from "../wording.ts";

const answer = { place: "le nom du lieu", word: "le mot" };

export const hangman: HangmanMessages = {
  answerIs: { place: "Le lieu est :", word: "Le mot est :" },
  moves: {
    hit: (letter, subject) => `${letter} est dans ${answer[subject]}`,
    miss: (letter, subject) => `${letter} n’est pas dans ${answer[subject]}`,
    hint: (letter, subject) => `Indice : ${letter} est dans ${answer[subject]}`,
  },
  facts: {
    region: (name) => `Région : ${name}`,
    country: (name) => `Pays : ${name}`,
    clue: (text) => `Définition : ${text}`,
  },
  emptyGuess: "Tape une lettre.",
  severalLetters: "Une seule lettre à la fois, s’il te plaît.",
  notALetter: (input) => `« ${input} » n’est pas une lettre.`,
  alreadyGuessed: (letter) => `Tu as déjà proposé ${letter}.`,
  missesLeft: (count) => counted("fr", count, "erreur restante", "erreurs restantes"),
};
