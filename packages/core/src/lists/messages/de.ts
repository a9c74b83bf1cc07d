import { sentenceFor } from "../../locales/wording.ts";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { type ForeignKind, type JsonFault, MAX_DEPTH, MAX_ENTRY_LENGTH } from "../list.ts";
import type { ListMessages } from "./en.ts";

const AS_TEXT = "Speichere die Wörter als reinen Text (.txt).";
const AS_TABLE = "Speichere sie als .xlsx oder .csv.";

const KINDS: Readonly<Record<ForeignKind, string>> = {
  pdf: `ein PDF, keine Liste. ${AS_TEXT}`,
  word: "eine alte Word-Datei oder ein ähnliches Dokument. Speichere sie als .docx oder .txt.",
  rtf: `ein RTF-Dokument, keine Liste. ${AS_TEXT}`,
  html: `eine Webseite (HTML), keine Liste. Prüfe die Adresse. ${AS_TEXT}`,
  xml: `eine XML-Datei, keine Liste. ${AS_TEXT}`,
  image: `ein Bild, keine Liste. ${AS_TEXT}`,
  binary: `eine Binärdatei, keine Liste. ${AS_TEXT}`,
  zip: "ein Zip-Archiv oder etwas Ähnliches, keine Liste. Entpacke es zuerst.",
  xls: `eine alte oder binäre Excel-Datei (.xls). ${AS_TABLE}`,
  ods: `eine OpenDocument-Tabelle (.ods). ${AS_TABLE}`,
  numbers: `eine Numbers-Tabelle. ${AS_TABLE}`,
};

const JSON_FAULTS: Readonly<Record<JsonFault["cause"], (text: string) => string>> = {
  extraComma: () => "hat ein Komma zu viel",
  missingComma: () => "hat ein Komma zu wenig",
  quotes: (text) => `braucht gerade doppelte Anführungszeichen (") bei ${text}`,
  unclosed: () => "lässt ein Anführungszeichen oder eine Klammer offen",
  unexpected: (text) => `enthält unerwartet ${text}`,
};

const subject = (file = "Die Liste"): string => file;

const reasons: ListMessages["reasons"] = {
  Merged: ({ into }) => `mit „${into.text}“ aus Zeile ${into.line} zusammengeführt`,
  TooLong: () => `länger als ${MAX_ENTRY_LENGTH} Zeichen`,
  TooShort: () => "hat weniger als zwei Buchstaben",
  NoLetter: () => "hat keinen Buchstaben",
  HasSymbols: () => "enthält Ziffern oder Sonderzeichen",
  Undecodable: (_, name) => `enthält ein beschädigtes Zeichen: Versuche ${name("encoding")}`,
  NoText: () => "hat keinen Text für den Eintrag",
};

export const list: ListMessages = {
  reasons,
  errors: {
    NotAList: ({ file, kind }) => `${subject(file)} ist ${KINDS[kind]}`,
    ListTooLarge: ({ file }) => `${subject(file)} enthält mehr als die erlaubten ${MAX_FILE_BYTES / 1e6} MB.`,
    BadWorkbook: ({ file }) =>
      `${subject(file)} ist eine beschädigte oder kennwortgeschützte Arbeitsmappe. ${AS_TABLE}`,
    BadWordFile: ({ file }) =>
      `${subject(file)} ist ein beschädigtes oder kennwortgeschütztes Word-Dokument. Speichere es ohne Kennwort neu.`,
    BadYaml: ({ file, line, text }) => `${subject(file)} ist kein gültiges YAML: Prüfe Zeile ${line} (${text}).`,
    DamagedLetters: ({ file }, name) =>
      `${subject(file)} enthält beschädigte Buchstaben. Gib an, wie die Datei gespeichert ist, etwa mit ${name("encoding", "windows-1252")}.`,
    StrayCell: ({ file, cell }) =>
      `${subject(file)} hat zu weit entfernte Zellen, etwa bei ${cell}. Kopiere die Wörter in eine neue Arbeitsmappe.`,
    BadJson: ({ file, fault }) =>
      fault
        ? `${subject(file)} ist kein gültiges JSON: Zeile ${fault.line} ${JSON_FAULTS[fault.cause](fault.text)}.`
        : `${subject(file)} ist keine JSON-Liste wie ["Otter", "Molch"].`,
    BadXml: ({ file, fault }) =>
      `${subject(file)} ${fault === "entities" ? "deklariert XML-Entitäten, die nicht gelesen werden" : "ist XML, das zu früh endet"}. Speichere die Datei neu.`,
    NestedTooDeep: ({ file }) => `${subject(file)} ist mehr als ${MAX_DEPTH} Ebenen tief verschachtelt.`,
    OpenQuote: ({ file, line }) =>
      `${subject(file)} hat in Zeile ${line} ein Anführungszeichen ("), das nie geschlossen wird.`,
    NotInList: ({ file, option, value, choices }) =>
      `${subject(file)} hat ${option === "sheet" ? "kein Blatt" : option === "group" ? "keine Gruppe" : "keine Spalte"} „${value}“. Zur Wahl: ${choices.join(", ") || "nichts"}.`,
    EmptyList: ({ file }) => `${subject(file)} ist leer: Es gibt keine Einträge.`,
    NoUsableEntry: ({ file, first }, name) =>
      `${subject(file)} hat keinen brauchbaren Eintrag` +
      (first
        ? ` (Zeile ${first.line}, „${first.text}“: ${sentenceFor(reasons, first.reason, name)}).`
        : ", nur Überschriften."),
  },
  notices: {
    LinesKeptWhole: ({ text }, name) =>
      `Jede Zeile, etwa „${text}“, ist ein Eintrag. Nimm ${name("column", "1")} für Eintrag und Hinweis oder ${name("column", "all")} für alle Teile.`,
    PairsSplit: ({ text }, name) =>
      `Jeder Teil von „${text}“ ist ein Eintrag. Nimm ${name("column", "1")} für Eintrag und Hinweis.`,
    PhrasesSplit: ({ text }, name) =>
      `Jedes Wort von „${text}“ ist ein Eintrag. Mit ${name("phrases")} bleiben Wortgruppen zusammen.`,
    MaybeHeader: ({ text }, name) =>
      `„${text}“ wurde als Eintrag gelesen. Nimm ${name("header")}, wenn es eine Kopfzeile ist.`,
    MaybeHeading: ({ text }) =>
      `„${text}“ wurde als Teil der Liste gelesen. Setze einen Doppelpunkt ans Ende, wenn es eine Überschrift ist.`,
    MaybeEntry: ({ text }, name) => `„${text}“ wurde übergangen. Nimm ${name("no-header")}, wenn es ein Eintrag ist.`,
    MaybeItem: ({ text }) =>
      `„${text}“ wurde als Text neben der Liste übergangen. Setze ein Aufzählungszeichen davor, wenn es ein Eintrag ist.`,
    LinesParted: ({ text }, name) =>
      `„${text}“ wurde als Eintrag mit Hinweis gelesen. Mit ${name("whole-lines")} bleiben die Zeilen ganz.`,
    PhrasesKept: ({ text }, name) =>
      `„${text}“ ist ein Eintrag. Mit ${name("no-phrases")} werden Einträge an Leerzeichen getrennt.`,
    MaybeSeparator: ({ text, separator }, name) =>
      `„${text}“ ist ein Eintrag. Nimm ${name("separator", separator)} für Eintrag und Hinweis.`,
    NotUnicode: ({ text, encoding }, name) =>
      `Als ${encoding} gelesen. Wenn „${text}“ falsch aussieht, nenne mit ${name("encoding")} eine andere Kodierung.`,
    MixedAlphabets: ({ text }) => `„${text}“ mischt Buchstaben aus zwei Alphabeten. Prüfe die Schreibung.`,
    GroupsGuessed: ({ text, other }, name) =>
      `„${text}“ wurde als Gruppe gelesen. Nimm ${name("column", String(other))}, wenn es ein Eintrag ist.`,
    NoEffect: ({ option }, name) => `${name(option)} hat bei dieser Liste keine Wirkung.`,
    OneColumnRead: ({ name: column, other, hasMore }, name) =>
      `Die Einträge stammen aus Spalte „${column}“. Nimm ${name("column", String(other))}${hasMore ? ` oder ${name("column", "all")} für andere` : " für die andere"}.`,
    ClueColumnGuessed: ({ entries, name: clues, others, other }, name) =>
      `Die Einträge stammen aus Spalte „${entries}“${clues ? `, die Hinweise aus „${clues}“` : ""}. Nicht gelesen: ${others.map(({ number, text }) => `${number} („${text}“)`).join(", ")}. ` +
      `Nimm ${name("clue-column", String(other))} für andere Hinweise, oder ${name("column", String(other))} oder ${name("column", "all")} für andere Einträge.`,
    NoClues: () =>
      "Die Liste hat keine Hinweise, also werden ihre Wörter aufgeführt. Hinweise gehören in eine zweite Spalte.",
    OneSheetRead: ({ name: sheet, other }, name) =>
      `Die Einträge stammen aus dem Blatt „${sheet}“. Nimm ${name("sheet", String(other))} für ein anderes oder ${name("sheet", "all")}.`,
  },
  passedOver: {
    Header: ({ line, text }) => `Kopfzeile in Zeile ${line}: ${text}`,
    Title: ({ line, text }) => `Titel in Zeile ${line}: ${text}`,
    Heading: ({ line, text }) => `Überschrift in Zeile ${line}: ${text}`,
    Prose: ({ line, text }) => `Text in Zeile ${line}: ${text}`,
    HiddenRow: ({ line, text }) => `ausgeblendete Zeile ${line}: ${text}`,
    Column: ({ name }) => `Spalte „${name}“`,
    Sheet: ({ name }) => `Blatt „${name}“`,
  },
  options: {
    column: { label: "Spalte", help: "Die Spalte mit den Einträgen" },
    clueColumn: { label: "Spalte der Hinweise", help: "Die Spalte mit den Hinweisen" },
    sheet: { label: "Tabellenblatt", help: "Das Blatt einer Arbeitsmappe" },
    header: { label: "Erste Zeile", help: "Die erste Zeile ist eine Kopfzeile" },
    noHeader: { label: "Ist ein Eintrag", help: "Die erste Zeile ist ein Eintrag" },
    phrases: { label: "Wortgruppen zusammenlassen", help: "Leerzeichen trennen keine Einträge" },
    group: { label: "Gruppe", help: "Nur diese Gruppe der Liste lesen" },
    wholeLines: { label: "Zeilen ganz lassen", help: "Zeilen nicht in Eintrag und Hinweis teilen" },
    separator: { label: "Trennzeichen", help: "Was Eintrag und Hinweis trennt, etwa @@@" },
    encoding: { label: "Kodierung", help: "Wie die Datei gespeichert ist, etwa windows-1250" },
    listLang: { label: "Sprache der Liste", help: "Die Sprache der Liste, etwa tr, für Großbuchstaben" },
    noPhrases: { label: "An Leerzeichen trennen", help: "Leerzeichen trennen Einträge immer" },
  },
};
