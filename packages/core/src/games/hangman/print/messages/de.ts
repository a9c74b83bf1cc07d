import type { HangmanSheetMessages } from "./en.ts";

export const sheets: HangmanSheetMessages = {
  headings: { gaps: "Lückenwörter", scramble: "Schüttelwörter" },
  tasks: {
    hangman: "Dein Gegenüber hat die Lösung. Rate Buchstaben, und streiche jeden durch.",
    gaps: "Ergänze die fehlenden Buchstaben.",
    scramble: "Ordne die Buchstaben, und schreibe jedes Wort in seine Kästchen.",
  },
  misses: {
    gallows: (count) => `Zeichne für jeden Fehler ein Stück der Figur. Bei ${count} Fehlern hast du verloren.`,
    balloons: () => "Streiche für jeden Fehler einen Ballon durch.",
  },
  forPartner: "Halte dieses Blatt verdeckt. Sag bei jedem geratenen Buchstaben, wo er steht.",
  wordBank: "Diese Wörter kommen vor:",
  errors: {},
  notices: {},
  options: {
    exercise: {
      label: "Übung auf Papier",
      help: "Das Blatt",
      choices: { hangman: "Galgenmännchen zu zweit", gaps: "Lückenwörter", scramble: "Schüttelwörter" },
    },
    pick: { label: "Anzahl der Wörter", help: "So viele Wörter aus der Liste ziehen", hint: "Aus der Liste gezogen" },
  },
};
