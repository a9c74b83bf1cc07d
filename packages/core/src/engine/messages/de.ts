import { counted } from "../../locales/wording.ts";
import type { Expected } from "../../options.ts";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { MAX_SET_LENGTH } from "../set.ts";
import type { CommonMessages } from "./en.ts";

function expectation(expected: Expected): string {
  if (expected.kind === "choice") return `einen dieser Werte: ${expected.choices.join(", ")}`;
  if (expected.kind === "like") return `etwas wie ${expected.examples.join(", ")}`;
  if (expected.kind === "number") return `eine ganze Zahl von ${expected.min} bis ${expected.max}`;
  if (expected.kind === "count") return `${expectation({ ...expected, kind: "number" })} oder all`;
  if (expected.kind === "size") return `eine Größe wie 15 oder 20x12, höchstens ${expected.max}x${expected.max}`;
  return "straight, forward, all oder Himmelsrichtungen wie E,S,SE";
}

const levels = { easy: "Leicht", normal: "Normal", hard: "Schwer" };
const regions = {
  africa: "Afrika",
  americas: "Amerika",
  "north-america": "Nordamerika",
  "south-america": "Südamerika",
  asia: "Asien",
  europe: "Europa",
  eu: "Europäische Union",
  oceania: "Ozeanien",
};

export const common: CommonMessages = {
  errors: {
    BadOption: ({ option, value, expected }, name) =>
      `„${value}“ passt nicht: ${name(option)} braucht ${expectation(expected)}.`,
    OptionClash: ({ option, other, value }, name) => `${name(option)} und ${name(other, value)} gehen nicht zusammen.`,
    NeedsCapitals: ({ option }, name) => `${name(option)} geht nur mit den mitgelieferten Hauptstädten.`,
    TwoLists: (_, name) => `${name("list")} wählt eine mitgelieferte Liste und geht nicht zusammen mit einer eigenen.`,
    FileUnreadable: ({ name, reason, detail, limit = MAX_FILE_BYTES }) =>
      `${name} lässt sich nicht öffnen: ${
        {
          missing: "Die Datei gibt es nicht",
          folder: "Das ist ein Ordner, keine Datei",
          denied: "Der Zugriff wurde verweigert",
          tooLarge: `Die Datei ist größer als die erlaubten ${limit / 1e6} MB`,
          failed: "Die Datei konnte nicht gelesen werden",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    LoadFailed: ({ detail }) => `Ein Teil von Wordnook konnte nicht geladen werden (${detail}).`,
    BadShare: ({ reason }) =>
      ({
        notShared: "Das ist weder ein Code noch ein Link oder eine Rätseldatei von Wordnook.",
        cutShort: "Dieses Rätsel ist abgeschnitten. Kopiere den ganzen Code oder Link und versuche es noch einmal.",
        damaged: "Dieses Rätsel ist beschädigt. Lass es dir noch einmal schicken.",
        newer: "Dieses Rätsel stammt aus einem neueren Wordnook. Aktualisiere, um es zu öffnen.",
        tooLarge: "Das ist zu groß für einen Code: Entpackt ist höchstens 1 MB erlaubt.",
      })[reason],
    SetTooLong: ({ count }, name) =>
      `Eine Serie hat höchstens ${MAX_SET_LENGTH} Wörter, diese Liste hat ${count}. Nimm ${name("rounds", String(MAX_SET_LENGTH))}, oder teile die Liste.`,
    OtherGame: ({ title }) => `Dieser Code ist für ${title}.`,
  },
  troubles: {
    CannotSave: ({ detail }) =>
      `Wordnook kann deinen Fortschritt nicht speichern (${detail}). Spielen kannst du trotzdem.`,
    Damaged: ({ keptAs, isSalvaged }) =>
      `Ein gespeicherter Eintrag war beschädigt und bleibt als ${keptAs} erhalten.${isSalvaged ? " Was lesbar war, zählt weiter." : ""}`,
    FromNewerVersion: ({ where }) => `${where} stammt aus einem neueren Wordnook und bleibt unverändert.`,
  },
  won: "Du hast gewonnen!",
  lost: "Du hast verloren!",
  timeUp: "Die Zeit ist um.",
  unsolved: "Nicht gelöst",
  daily: "Rätsel des Tages",
  notScored: "Du hast das heutige Rätsel schon gespielt, darum zählt diese Runde nicht.",
  pastNotScored: "Das ist das Rätsel eines früheren Tages, darum zählt es nicht.",
  revealed: "Die Tipps haben es verraten, darum gilt es nicht als gelöst.",
  lastCard: "Letztes Ergebnis",
  records: {
    time: "Deine Bestzeit!",
    score: "Deine höchste Punktzahl!",
    both: "Deine Bestzeit und deine höchste Punktzahl!",
    capitals: (won, all) => `Erratene Hauptstädte: ${won} von ${all}`,
  },
  noHints: "Auf dieser Stufe gibt es keine Tipps.",
  hintsOff: "Dieses Rätsel wird ohne Tipps gespielt.",
  notKept: "Wordnook kann dieses Ergebnis nicht speichern, es fehlt also in deinen Ergebnissen.",
  copy: "Ergebnis kopieren",
  copied: "Kopiert",
  hint: "Tipp",
  giveUp: "Aufgeben",
  playAgain: "Noch einmal",
  nextWord: "Nächstes Wort",
  outOf: (number, length) => `${number} von ${length}`,
  card: {
    line: (label, value) => `${label}: ${value}`,
    name: "Name",
    solved: "Gelöst",
    hints: "Tipps",
    misses: "Fehler",
    missed: "Nicht gelöst",
  },
  time: "Zeit",
  timeLeft: "Restzeit",
  points: (count) => counted("de", count, "Punkt", "Punkte"),
  streak: (days) => `Serie: ${counted("de", days, "Tag", "Tage")}`,
  levels,
  regions,
  shelves: {
    general: "Klassiker",
    children: "Für Kinder",
    adults: "Für Erwachsene",
    seasons: "Jahreszeiten und Feste",
    beginners: "Zum Sprachenlernen",
  },
  placing: (placed, total) => `Wörter werden platziert: ${placed} von ${total}`,
  options: {
    list: { label: "Liste", help: "Eine mitgelieferte Liste; siehe „wordnook lists“" },
    region: { label: "Region", help: "Nur die Hauptstädte einer Region", choices: regions },
    level: { label: "Stufe", help: "Die Schwierigkeit (Standard: normal)", choices: levels },
    seed: {
      label: "Startwert",
      help: "Derselbe Startwert ergibt dasselbe Rätsel",
      hint: "Gleicher Startwert, gleiches Rätsel",
    },
    noHints: { label: "Keine Tipps", help: "Ohne Tipps spielen" },
    title: { label: "Titel", help: "Die Überschrift des Rätsels" },
    daily: { label: "Jeden Tag ein neues Rätsel", help: "Das Rätsel des Tages, für alle gleich" },
    day: { label: "Tag", help: "Das Rätsel eines früheren Tages, ohne Wertung (JJJJ-MM-TT)" },
    timeLimit: { label: "Zeitlimit in Sekunden", help: "Die Runde nach dieser Zeit beenden" },
  },
};
