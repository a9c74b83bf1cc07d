import { counted, type OptionNamer, type Wording } from "../../locales/wording.ts";
import type { GroupsFailed, PrintError } from "../errors.ts";
import type { PrintNotice } from "../host.ts";
import type { PrintMessages } from "./en.ts";
import { codePoints, KEYS_PER_PAGE } from "./phrases.ts";

const levels = { easy: "Leicht", normal: "Normal", hard: "Schwer" };

const letterNotInPdf = ({ letter, text }: { letter: string; text: string }, name: OptionNamer): string =>
  `Keine Schrift des PDFs hat „${letter}“ (${codePoints(letter)}), in „${text}“. ` +
  `Gib mit ${name("font")} eine Schriftdatei an, die es hat, oder nimm ${name("format", "html")}.`;

const errors: Wording<Exclude<PrintError, GroupsFailed>> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} muss a4, letter, a5 oder ein Maß wie 6x9in oder 170x240mm sein, ` +
    `mit Seiten von 100 mm bis 48 in, nicht „${value}“.`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `${name} lässt sich nicht als Schrift lesen. Nötig ist eine vollständige TTF-, OTF-, TTC- oder WOFF-Datei.`,
      locked: `Die Lizenz der Schrift ${name} verbietet das Einbetten. Wähle eine andere Schrift.`,
    })[reason],
  FontNotLoaded: ({ role }) =>
    `Die Schrift ${
      {
        standard: "der Arbeitsblätter",
        school: "für Leseanfänger",
        emoji: "für Emojis",
        arabic: "für Arabisch",
        hebrew: "für Hebräisch",
        devanagari: "für Devanagari",
      }[role]
    } ließ sich nicht laden. Wenn du offline bist, geh einmal online: Danach bleibt sie auf diesem Gerät.`,
  LetterNotInPdf: letterNotInPdf,
  NeedsBook: ({ option }, name) => `${name(option)} gibt es nur in einem Buch. Ergänze ${name("book")}.`,
  BookTooLarge: ({ most }, name) =>
    "Diese Rätsel sind zu viel für eine Datei. " +
    (most > 0 ? `Erstelle mehrere, jede mit höchstens ${name("count", String(most))}.` : "Teile die Liste auf."),
};

const notices: Wording<PrintNotice> = {
  LetterWontPrint: letterNotInPdf,
  LevelsMarked: () => "Punkte zeigen die Stufe jedes Rätsels: einer für leicht, zwei für normal, drei für schwer.",
  FewerKeys: ({ asked, fitting }) => `${asked} Lösungen pro Seite wären zu klein zum Lesen, darum sind es ${fitting}.`,
  BookPages: ({ pages }) => `Das Buch hat ${pages} Seiten. Diese Zahl brauchst du für den Umschlag.`,
  PagesRefused: ({ pages, min, max }) =>
    `Ein Druckdienst wie Amazon KDP bindet auf diesem Papier ${min} bis ${max} Seiten, nicht ${pages}.`,
};

export const print: PrintMessages = {
  name: "Name",
  date: "Datum",
  puzzle: (number) => `Rätsel ${number}`,
  answerKey: (number) => (number === undefined ? "Lösung" : `Lösung ${number}`),
  page: (number, total) => `Seite ${number} von ${total}`,
  continued: (heading) => `${heading} (Fortsetzung)`,
  seed: (seed) => `Startwert ${seed}`,
  contents: "Inhalt",
  solutions: "Lösungen",
  onPage: (page) => `Seite ${page}`,
  howToPlay: "So geht’s",
  atLevel: (level, rules) => `${level}: ${rules}`,
  groupsFailed: (count) =>
    `Das Buch wurde nicht erstellt, weil ${counted("de", count, "Gruppe nicht gelang", "Gruppen nicht gelangen")}:`,
  emptyGroup: "Kein Eintrag dieser Gruppe ist brauchbar.",
  levels,
  errors,
  notices,
  options: {
    level: {
      label: "Stufe",
      help: "Die Schwierigkeit (Standard: normal)",
      choices: { ...levels, all: "Alle drei", rising: "Von leicht bis schwer" },
    },
    count: {
      label: "Anzahl der Rätsel",
      help: "So viele Rätsel, im Buch für jede Gruppe",
      hint: "Als Klassensatz, jedes neu gemischt",
    },
    solution: { label: "Mit Lösung", help: "Die Lösung anhängen" },
    wordList: {
      label: "Was aufgelistet wird",
      help: "Was aufgelistet wird",
      choices: { words: "Wörter", clues: "Hinweise", both: "Wörter und Hinweise", none: "Nichts" },
    },
    paper: {
      label: "Papier",
      help: "Ein Maß wie 170x240mm, oder",
      choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Anderes Maß, etwa 170x240mm" },
    },
    largePrint: { label: "Großdruck", help: "Die Buchstaben haben mindestens 18 pt" },
    font: {
      label: "Schrift",
      help: "Eine Schriftdatei, oder",
      choices: { standard: "Standard", school: "Schulschrift, für Leseanfänger", custom: "Eigene Schriftdatei" },
    },
    instruction: {
      label: "Arbeitsauftrag",
      help: "Der Satz unter dem Titel",
      hint: "Ersetzt den Satz unter dem Titel",
    },
    noNameLine: { label: "Ohne Zeile für Name und Datum", help: "Die Zeile für Name und Datum weglassen" },
    noFooter: { label: "Ohne Fußzeile", help: "Die Fußzeile mit dem Startwert weglassen" },
    keysPerPage: { label: "Lösungen pro Seite", help: "1, 2, 4 oder 6 Lösungen pro Seite", choices: KEYS_PER_PAGE },
    book: {
      label: "Als Buch",
      help: "Ein Buch, mit einem Rätsel für jede Gruppe",
      hint: "Titelseite, Inhalt und ein Rätsel für jede Gruppe der Liste",
    },
    subtitle: { label: "Untertitel", help: "Der Untertitel auf der Titelseite" },
    author: { label: "Autor oder Autorin", help: "Der Name auf der Titelseite" },
    front: {
      label: "Seiten am Anfang",
      help: "Markdown für Impressum und Vorwort",
      hint: "Etwa Impressum und Vorwort. # beginnt eine Überschrift, --- eine neue Seite",
    },
    back: {
      label: "Seiten am Ende",
      help: "Markdown für ein Nachwort",
      hint: "Etwa ein Nachwort. # beginnt eine Überschrift, --- eine neue Seite",
    },
    spread: { label: "Wörter links, Gitter rechts", help: "Die Wörter links, das Gitter ganzseitig rechts" },
  },
};
