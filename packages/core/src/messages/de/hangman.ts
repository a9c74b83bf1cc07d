import type { HangmanMessages } from "../en/hangman.ts";
import { counted } from "../wording.ts";

const answer = { place: "im Ortsnamen", word: "im Wort" };

export const hangman: HangmanMessages = {
  answerIs: { place: "Der Ort ist:", word: "Das Wort ist:" },
  moves: {
    hit: (letter, subject) => `${letter} kommt ${answer[subject]} vor`,
    miss: (letter, subject) => `${letter} kommt ${answer[subject]} nicht vor`,
    hint: (letter, subject) => `Tipp: ${letter} kommt ${answer[subject]} vor`,
  },
  facts: {
    region: (name) => `Region: ${name}`,
    country: (name) => `Land: ${name}`,
    clue: (text) => `Hinweis: ${text}`,
  },
  emptyGuess: "Gib einen Buchstaben ein.",
  severalLetters: "Bitte nur einen Buchstaben auf einmal.",
  notALetter: (input) => `„${input}“ ist kein Buchstabe.`,
  alreadyGuessed: (letter) => `${letter} hast du schon geraten.`,
  missesLeft: (count) => `Noch ${counted("de", count, "Fehlversuch", "Fehlversuche")}`,
};
