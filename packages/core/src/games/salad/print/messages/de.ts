import { type WayNames, waysPhrase } from "../ways.ts";
import type { PrintMessages } from "./en.ts";

const directions: WayNames = {
  E: "von links nach rechts",
  S: "von oben nach unten",
  W: "von rechts nach links",
  N: "von unten nach oben",
  SE: "schräg nach rechts unten",
  NE: "schräg nach rechts oben",
  SW: "schräg nach links unten",
  NW: "schräg nach links oben",
  diagonal: "schräg in jede Richtung",
  all: "waagerecht, senkrecht und schräg, vorwärts wie rückwärts",
};

export const print: PrintMessages = {
  wordSearch: "Wortsuche",
  name: "Name",
  date: "Datum",
  puzzle: (number) => `Rätsel ${number}`,
  answerKey: (number) => (number === undefined ? "Lösung" : `Lösung ${number}`),
  page: (number, total) => `Seite ${number} von ${total}`,
  continued: (heading) => `${heading} (Fortsetzung)`,
  seed: (seed) => `Startwert ${seed}`,
  findWords: (count) => (count === 1 ? "Finde das Wort." : `Finde die ${count} Wörter.`),
  solveClues: (count) => (count === 1 ? "Errate und finde das Wort." : `Errate und finde die ${count} Wörter.`),
  ways: (allowed) => `Die Wörter verlaufen ${waysPhrase(allowed, directions, "de")}.`,
  directions,
  start: (row, column) => `Zeile ${row}, Spalte ${column}`,
  columns: { word: "Wort", row: "Zeile", column: "Spalte", direction: "Richtung" },
  messageTask: "Die ersten übrigen Buchstaben ergeben, Zeile für Zeile gelesen, eine geheime Botschaft:",
  messageIs: (message) => `Geheime Botschaft: ${message}`,
  errors: {
    GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
      `Ein Gitter von ${size.width}×${size.height} passt nicht lesbar auf ${paper === "a4" ? "A4" : "Letter"}-Papier. ` +
      `Es passen höchstens ${upright.width}×${upright.height}, im Querformat ${sideways.width}×${sideways.height}. ` +
      `Versuche ${name("size", `${upright.width}x${upright.height}`)} oder weniger Wörter mit ${name("pick")}.` +
      (fitsInNormalPrint ? ` Ohne ${name("large-print")} passt es so, wie es ist.` : ""),
    LetterNotInPdf: ({ letter }, name) =>
      `Das PDF kann „${letter}“ nicht darstellen: Seine Schrift umfasst Lateinisch, Griechisch und Kyrillisch. ` +
      `Nimm ${name("format", "svg")} oder ${name("format", "html")}, damit lässt sich jede Schrift drucken.`,
    BookTooLarge: ({ most }, name) =>
      `Diese Rätsel sind zu viel für eine Datei. Erstelle mehrere, jede mit höchstens ${name("count", String(most))}.`,
  },
  options: {
    solution: { label: "Mit Lösung", help: "Die Lösung anhängen" },
    paper: {
      label: "Papier",
      help: "Das Papierformat (Standard: je nach Land)",
      choices: { a4: "A4", letter: "Letter" },
    },
    largePrint: { label: "Großdruck", help: "Jeder Buchstabe hat mindestens 18 pt" },
    numbers: { label: "Zeilen und Spalten nummerieren", help: "Zeilen und Spalten nummerieren, ab 0" },
  },
};
