import { sentenceFor } from "../../locales/wording.ts";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { type ForeignKind, type JsonFault, MAX_DEPTH, MAX_ENTRY_LENGTH } from "../list.ts";
import type { ListMessages } from "./en.ts";

const AS_TEXT = "Enregistre les mots en texte brut (.txt).";
const AS_TABLE = "Enregistre-le en .xlsx ou en .csv.";

const KINDS: Readonly<Record<ForeignKind, string>> = {
  pdf: `un PDF, pas une liste. ${AS_TEXT}`,
  word: "un ancien fichier Word ou un document similaire. Enregistre-le en .docx ou en .txt.",
  rtf: `un document RTF, pas une liste. ${AS_TEXT}`,
  html: `une page web (HTML), pas une liste. Vérifie l’adresse. ${AS_TEXT}`,
  xml: `un fichier XML, pas une liste. ${AS_TEXT}`,
  image: `une image, pas une liste. ${AS_TEXT}`,
  binary: `un fichier binaire, pas une liste. ${AS_TEXT}`,
  zip: "une archive zip ou similaire, pas une liste. Décompresse-la d’abord.",
  xls: `un fichier Excel ancien ou binaire (.xls). ${AS_TABLE}`,
  ods: `un classeur OpenDocument (.ods). ${AS_TABLE}`,
  numbers: `un classeur Numbers. ${AS_TABLE}`,
};

const JSON_FAULTS: Readonly<Record<JsonFault["cause"], (text: string) => string>> = {
  extraComma: () => "a une virgule de trop",
  missingComma: () => "a une virgule en moins",
  quotes: (text) => `demande des guillemets droits (") à ${text}`,
  unclosed: () => "laisse un guillemet ou un crochet ouvert",
  unexpected: (text) => `contient ${text}, qui n’y a pas sa place`,
};

const subject = (file = "La liste"): string => file;

const reasons: ListMessages["reasons"] = {
  Merged: ({ into }) => `fusionné avec « ${into.text} », ligne ${into.line}`,
  TooLong: () => `dépasse ${MAX_ENTRY_LENGTH} caractères`,
  TooShort: () => "a moins de deux lettres",
  NoLetter: () => "n’a aucune lettre",
  HasSymbols: () => "contient des chiffres ou des symboles",
  Undecodable: (_, name) => `contient un caractère endommagé : essaie ${name("encoding")}`,
  NoText: () => "n’a pas de texte pour l’entrée",
};

export const list: ListMessages = {
  reasons,
  errors: {
    NotAList: ({ file, kind }) => `${subject(file)} est ${KINDS[kind]}`,
    ListTooLarge: ({ file }) => `${subject(file)} dépasse la limite de ${MAX_FILE_BYTES / 1e6} Mo.`,
    BadWorkbook: ({ file }) => `${subject(file)} est un classeur endommagé ou protégé par un mot de passe. ${AS_TABLE}`,
    BadWordFile: ({ file }) =>
      `${subject(file)} est un document Word endommagé ou protégé par un mot de passe. Enregistre-le à nouveau sans mot de passe.`,
    BadYaml: ({ file, line, text }) =>
      `${subject(file)} n’est pas du YAML valide : vérifie la ligne ${line} (${text}).`,
    DamagedLetters: ({ file }, name) =>
      `${subject(file)} contient des lettres endommagées. Indique son encodage, par exemple ${name("encoding", "windows-1252")}.`,
    StrayCell: ({ file, cell }) =>
      `${subject(file)} a des cellules trop éloignées, comme en ${cell}. Copie les mots dans un nouveau classeur.`,
    BadJson: ({ file, fault }) =>
      fault
        ? `${subject(file)} n’est pas du JSON valide : la ligne ${fault.line} ${JSON_FAULTS[fault.cause](fault.text)}.`
        : `${subject(file)} n’est pas une liste JSON comme ["loutre", "triton"].`,
    BadXml: ({ file, fault }) =>
      `${subject(file)} ${fault === "entities" ? "déclare des entités XML, qui ne sont pas lues" : "est du XML qui s’arrête trop tôt"}. Enregistre le fichier à nouveau.`,
    NestedTooDeep: ({ file }) => `${subject(file)} a plus de ${MAX_DEPTH} niveaux d’imbrication.`,
    OpenQuote: ({ file, line }) => `${subject(file)} a, ligne ${line}, un guillemet (") qui n’est jamais fermé.`,
    NotInList: ({ file, option, value, choices }) =>
      `${subject(file)} n’a pas de ${option === "sheet" ? "feuille" : option === "group" ? "groupe" : "colonne"} « ${value} ». Choix possibles : ${choices.join(", ") || "aucun"}.`,
    EmptyList: ({ file }) => `${subject(file)} est vide : il n’y a aucune entrée.`,
    NoUsableEntry: ({ file, first }, name) =>
      `${subject(file)} n’a aucune entrée utilisable` +
      (first
        ? ` (ligne ${first.line}, « ${first.text} » : ${sentenceFor(reasons, first.reason, name)}).`
        : ", seulement des titres."),
  },
  notices: {
    LinesKeptWhole: ({ text }, name) =>
      `Chaque ligne, comme « ${text} », est une entrée. Utilise ${name("column", "1")} pour une entrée et sa définition, ou ${name("column", "all")} pour chaque partie.`,
    PairsSplit: ({ text }, name) =>
      `Chaque partie de « ${text} » est une entrée. Utilise ${name("column", "1")} pour une entrée et sa définition.`,
    PhrasesSplit: ({ text }, name) =>
      `Chaque mot de « ${text} » est une entrée. Utilise ${name("phrases")} pour garder les expressions entières.`,
    MaybeHeader: ({ text }, name) =>
      `« ${text} » a été lu comme une entrée. Utilise ${name("header")} si c’est un en-tête.`,
    MaybeHeading: ({ text }) =>
      `« ${text} » a été lu comme faisant partie de la liste. Termine-le par un deux-points si c’est un titre.`,
    MaybeEntry: ({ text }, name) => `« ${text} » a été ignoré. Utilise ${name("no-header")} si c’est une entrée.`,
    MaybeItem: ({ text }) =>
      `« ${text} » a été ignoré, comme du texte à côté de la liste. Ajoute une puce si c’est une entrée.`,
    LinesParted: ({ text }, name) =>
      `« ${text} » a été lu comme une entrée et sa définition. Utilise ${name("whole-lines")} pour garder les lignes entières.`,
    PhrasesKept: ({ text }, name) =>
      `« ${text} » est une seule entrée. Utilise ${name("no-phrases")} pour séparer les entrées aux espaces.`,
    MaybeSeparator: ({ text, separator }, name) =>
      `« ${text} » est une seule entrée. Utilise ${name("separator", separator)} pour une entrée et sa définition.`,
    NotUnicode: ({ text, encoding }, name) =>
      `Lu en ${encoding}. Si « ${text} » semble faux, indique un autre encodage avec ${name("encoding")}.`,
    MixedAlphabets: ({ text }) => `« ${text} » mêle des lettres de deux alphabets. Vérifie sa saisie.`,
    GroupsGuessed: ({ text, other }, name) =>
      `« ${text} » a été lu comme un groupe. Utilise ${name("column", String(other))} si c’est une entrée.`,
    NoEffect: ({ option }, name) => `${name(option)} est sans effet sur cette liste.`,
    OneColumnRead: ({ name: column, other, hasMore }, name) =>
      `Les entrées viennent de la colonne « ${column} ». Utilise ${name("column", String(other))}${hasMore ? ` ou ${name("column", "all")} pour en lire d’autres` : " pour lire l’autre"}.`,
    ClueColumnGuessed: ({ entries, name: clues, others, other }, name) =>
      `Les entrées viennent de la colonne « ${entries} »${clues ? `, les définitions de « ${clues} »` : ""}. Non lu : ${others.map(({ number, text }) => `${number} (« ${text} »)`).join(", ")}. ` +
      `Utilise ${name("clue-column", String(other))} pour d’autres définitions, ou ${name("column", String(other))} ou ${name("column", "all")} pour d’autres entrées.`,
    NoClues: () =>
      "La liste n’a pas de définitions, ce sont donc ses mots qui sont affichés. Les définitions vont dans une deuxième colonne.",
    OneSheetRead: ({ name: sheet, other }, name) =>
      `Les entrées viennent de la feuille « ${sheet} ». Utilise ${name("sheet", String(other))} pour en lire une autre, ou ${name("sheet", "all")}.`,
  },
  passedOver: {
    Header: ({ line, text }) => `en-tête, ligne ${line} : ${text}`,
    Title: ({ line, text }) => `titre, ligne ${line} : ${text}`,
    Heading: ({ line, text }) => `intertitre, ligne ${line} : ${text}`,
    Prose: ({ line, text }) => `texte, ligne ${line} : ${text}`,
    HiddenRow: ({ line, text }) => `ligne masquée ${line} : ${text}`,
    Column: ({ name }) => `colonne « ${name} »`,
    Sheet: ({ name }) => `feuille « ${name} »`,
  },
  options: {
    column: { label: "Colonne", help: "La colonne des entrées" },
    clueColumn: { label: "Colonne des définitions", help: "La colonne des définitions" },
    sheet: { label: "Feuille", help: "La feuille d’un classeur" },
    header: { label: "Première ligne", help: "La première ligne est un en-tête" },
    noHeader: { label: "Est une entrée", help: "La première ligne est une entrée" },
    phrases: { label: "Garder les expressions entières", help: "Les espaces ne séparent pas les entrées" },
    group: { label: "Groupe", help: "Ne lire que ce groupe de la liste" },
    wholeLines: { label: "Garder les lignes entières", help: "Ne pas couper une ligne en entrée et définition" },
    separator: { label: "Séparateur", help: "Ce qui sépare une entrée de sa définition, comme @@@" },
    encoding: { label: "Encodage", help: "L’encodage du fichier, comme windows-1250" },
    listLang: { label: "Langue de la liste", help: "La langue de la liste, comme tr, pour les majuscules" },
    noPhrases: { label: "Séparer aux espaces", help: "Les espaces séparent toujours les entrées" },
  },
};
