import { counted, type Wording } from "../../../../locales/wording.ts";
import { salad } from "../../messages/de.ts";
import type { PrintError } from "../options.ts";
import type { PrintMessages } from "./en.ts";
import { codePoints, failedGroups, paperName, type WayNames, waysPhrase } from "./phrases.ts";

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

const levels = { easy: "Leicht", normal: "Normal", hard: "Schwer" };

const errors: Wording<PrintError> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} muss a4, letter, a5 oder ein Maß wie 6x9in oder 170x240mm sein, ` +
    `mit Seiten von 100 mm bis 48 in, nicht „${value}“.`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `${name} lässt sich nicht als Schrift lesen. Nötig ist eine vollständige TTF-, OTF-, TTC- oder WOFF-Datei.`,
      locked: `Die Lizenz der Schrift ${name} verbietet das Einbetten. Wähle eine andere Schrift.`,
    })[reason],
  GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
    `Ein Gitter von ${size.width}×${size.height} passt nicht lesbar auf ${paperName(paper)}-Papier. ` +
    `Es passen höchstens ${upright.width}×${upright.height}` +
    (sideways ? `, im Querformat ${sideways.width}×${sideways.height}. ` : ". ") +
    `Versuche ${name("size", `${upright.width}x${upright.height}`)} oder weniger Wörter mit ${name("pick")}.` +
    (fitsInNormalPrint ? ` Ohne ${name("large-print")} passt es so, wie es ist.` : ""),
  LetterNotInPdf: ({ letter, text, isEmoji }, name) =>
    `Keine Schrift des PDFs hat „${letter}“ (${codePoints(letter)}), in „${text}“. ` +
    (isEmoji
      ? "Entferne das Zeichen."
      : `Gib mit ${name("font")} eine Schriftdatei an, die es hat, oder nimm ${name("format", "html")}.`),
  BookTooLarge: ({ most }, name) =>
    "Diese Rätsel sind zu viel für eine Datei. " +
    (most > 0 ? `Erstelle mehrere, jede mit höchstens ${name("count", String(most))}.` : "Teile die Liste auf."),
  GroupsFailed: ({ failures }, name) =>
    `Das Buch wurde nicht erstellt, weil ${counted("de", failures.length, "Gruppe nicht gelang", "Gruppen nicht gelangen")}:` +
    failedGroups(failures, { ...salad.errors, ...errors }, name),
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
  contents: "Inhalt",
  solutions: "Lösungen",
  onPage: (page) => `Seite ${page}`,
  puzzleCount: (count) => `${count} Rätsel`,
  firstLetters: "Jeder Anfangsbuchstabe ist eingekreist.",
  countsFromZero: "Zeilen und Spalten zählen ab 0.",
  levels,
  errors,
  options: {
    level: { label: "Stufe", help: "Die Schwierigkeit (Standard: normal)", choices: { ...levels, all: "Alle drei" } },
    count: {
      label: "Anzahl der Rätsel",
      help: "So viele Rätsel erstellen, im Buch für jede Gruppe",
      hint: "Als Klassensatz, jedes neu gemischt",
    },
    solution: { label: "Mit Lösung", help: "Die Lösung anhängen" },
    book: {
      label: "Als Buch",
      help: "Ein Buch erstellen, mit einem Rätsel für jede Gruppe der Liste",
      hint: "Titelseite, Inhalt und ein Rätsel für jede Gruppe der Liste",
    },
    paper: {
      label: "Papier",
      help: "Das Papier (Standard: je nach Land), als Maß wie 170x240mm oder als Name",
      choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Anderes Maß, etwa 170x240mm" },
    },
    largePrint: { label: "Großdruck", help: "Die Buchstaben haben mindestens 18 pt" },
    font: {
      label: "Schrift",
      help: "Eine eigene Schriftdatei oder eine eingebaute Schrift",
      choices: { standard: "Standard", school: "Schulschrift, für Leseanfänger", custom: "Eigene Schriftdatei" },
    },
    wordList: {
      label: "Unter dem Gitter",
      help: "Was unter dem Gitter steht",
      choices: { words: "Wörter", clues: "Hinweise", both: "Wörter mit ihren Hinweisen", none: "Nichts" },
    },
    instruction: {
      label: "Arbeitsauftrag",
      help: "Der Satz unter dem Titel",
      hint: "Ersetzt den Satz unter dem Titel",
    },
    noNameLine: { label: "Ohne Zeile für Name und Datum", help: "Die Zeile für Name und Datum weglassen" },
    noFooter: { label: "Ohne Fußzeile", help: "Die Fußzeile mit dem Startwert weglassen" },
    numbers: { label: "Zeilen und Spalten nummerieren", help: "Zeilen und Spalten nummerieren, ab 0" },
  },
};
