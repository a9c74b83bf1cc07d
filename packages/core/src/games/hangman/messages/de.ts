import { counted } from "../../../locales/wording.ts";
import type { HangmanMessages } from "./en.ts";

const answer = { place: "im Ortsnamen", word: "im Wort" };

export const hangman: HangmanMessages = {
  title: "Galgenmännchen",
  about: "Errate die Lösung Buchstabe für Buchstabe. Sechs Fehler, und es ist aus.",
  howToPlay: [
    "Errate die Lösung, Buchstabe für Buchstabe.",
    "Ein richtiger erscheint überall. Ein falscher ist ein Fehler.",
    "Finde die Lösung, bevor du zu viele Fehler machst.",
  ],
  hidden: {
    both: "Eine Hauptstadt und ihr Land",
    capital: "Eine Hauptstadt",
    place: "Ein Ort",
    word: "Ein Wort",
    theme: (title) => `Thema: ${title}`,
  },
  command: "Galgenmännchen mit Hauptstädten oder eigener Liste",
  today: "Galgenmännchen des Tages",
  heading: "Galgenmännchen",
  answerIs: { place: "Der Ort ist:", word: "Das Wort ist:" },
  moves: {
    hit: (letter, subject) => `${letter} kommt ${answer[subject]} vor`,
    miss: (letter, subject) => `${letter} kommt ${answer[subject]} nicht vor`,
    hint: (letter, subject) => `Tipp: ${letter} kommt ${answer[subject]} vor`,
  },
  answers: {
    right: (text) => `„${text}“ ist richtig`,
    capital: (text) => `„${text}“ ist die Hauptstadt. Jetzt fehlt noch das Land`,
    wrong: (text) => `„${text}“ ist nicht die Lösung`,
  },
  facts: {
    group: (name) => `Gruppe: ${name}`,
    region: (name) => `Region: ${name}`,
    country: (name) => `Land: ${name}`,
    clue: (text) => `Hinweis: ${text}`,
  },
  emptyGuess: "Gib einen Buchstaben ein.",
  severalLetters: "Bitte nur einen Buchstaben auf einmal.",
  notALetter: (input) => `„${input}“ ist kein Buchstabe.`,
  onlyJamo: "Das ist nur ein Teil einer Silbe. Gib eine ganze ein.",
  alreadyGuessed: (letter) => `${letter} hast du schon geraten.`,
  missesLeft: (count) => `Noch ${counted("de", count, "Fehlversuch", "Fehlversuche")}`,
  prompt: "Rate einen Buchstaben: ",
  howToType: "Tippe einen Buchstaben und drücke Enter, oder /solve und die ganze Lösung.",
  solve: "Lösen",
  wholeAnswer: "Die ganze Lösung",
  costOfSolving: "Eine falsche Lösung zählt als ein Fehler.",
  cancel: "Abbrechen",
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
  map: (place) => `${place} auf der Karte`,
  secret: {
    label: "Geheimes Wort",
    staysHidden: "Es bleibt beim Tippen verborgen.",
    start: "Los",
    noLetter: "Ein geheimes Wort braucht mindestens einen Buchstaben.",
    tooLong: (most) => `Ein geheimes Wort darf höchstens ${most} Zeichen haben.`,
    tally: (guessed, played) => `Erraten: ${guessed} von ${played}`,
  },
  errors: {},
  options: {
    picture: {
      label: "Bild",
      help: "Was für die Fehler gezeichnet wird",
      choices: { gallows: "Galgen", balloons: "Luftballons" },
    },
    strictAccents: { label: "Umlaute und Akzente einzeln raten", help: "Umlaute und Akzente sind eigene Buchstaben" },
    misses: {
      label: "Fehler bis zum Aus",
      help: "Wie viele Fehler verlieren, 3 bis 12 (sonst 6)",
      hint: "3 bis 12, sonst sechs",
    },
    lowercase: { label: "Kleinbuchstaben", help: "Kleinbuchstaben zeigen" },
    clues: { label: "Hinweise zeigen", help: "Den Hinweis zu jedem Eintrag von Anfang an zeigen" },
    rounds: {
      label: "Wörter pro Durchgang",
      help: "So viele Wörter spielen, dann die Übersicht",
      hint: "Eine Zahl, oder all für alle",
    },
    secret: { label: "Zu zweit", help: "Nach einem geheimen Wort fragen, das jemand errät" },
  },
};
