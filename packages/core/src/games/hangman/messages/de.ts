import { counted } from "../../../locales/wording.ts";
import type { HangmanMessages } from "./en.ts";

const answer = { place: "im Ortsnamen", word: "im Wort" };

export const hangman: HangmanMessages = {
  title: "Galgenmännchen",
  about: "Errate die Lösung Buchstabe für Buchstabe. Sechs Fehler, und es ist aus.",
  command: "Galgenmännchen mit Hauptstädten oder eigener Liste",
  today: "Galgenmännchen des Tages",
  heading: "Galgenmännchen",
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
  prompt: "Rate einen Buchstaben: ",
  howToType: "Tippe einen Buchstaben und drücke Enter. Nach sechs Fehlern ist die Runde verloren.",
  invitation: {
    place: "Welcher Ort ist es? Tippe oder klicke einen Buchstaben.",
    word: "Welches Wort ist es? Tippe oder klicke einen Buchstaben.",
  },
  guessKey: "Raten",
  howToPick: "Wähle einen Buchstaben oder tippe ihn ein.",
  blank: "Lücke",
  hit: "richtig",
  miss: "falsch",
  letters: "Buchstaben",
  map: (place) => `${place} auf der Weltkarte`,
  errors: {},
  options: {
    picture: {
      label: "Bild",
      help: "Was für die Fehler gezeichnet wird",
      choices: { gallows: "Galgen", balloons: "Luftballons" },
    },
    strictAccents: { label: "Umlaute und Akzente einzeln raten", help: "Umlaute und Akzente sind eigene Buchstaben" },
  },
};
