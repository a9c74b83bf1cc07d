import type { Wording } from "../../locales/wording.ts";
import type { OptionTexts } from "../../options.ts";
import { type ForeignKind, type JsonFault, type ListError, MAX_DEPTH, type Notice, type PassedOver } from "../list.ts";
import type { PHRASE_OPTIONS, READING_OPTIONS } from "../options.ts";
import { BASIC_LIST_MESSAGES, subject } from "./basic-en.ts";

const AS_TEXT = "Save the words as plain text (.txt).";
const AS_TABLE = "Save it as .xlsx or .csv.";

const KINDS: Readonly<Record<ForeignKind, string>> = {
  pdf: `a PDF, not a list. ${AS_TEXT}`,
  word: "an old Word file or a similar document. Save it as .docx or .txt.",
  rtf: `an RTF document, not a list. ${AS_TEXT}`,
  html: `a web page (HTML), not a list. Check the address. ${AS_TEXT}`,
  xml: `an XML file, not a list. ${AS_TEXT}`,
  image: `an image, not a list. ${AS_TEXT}`,
  binary: `a binary file, not a list. ${AS_TEXT}`,
  zip: "a zip or similar archive, not a list. Unpack it first.",
  xls: `an old or binary Excel file (.xls). ${AS_TABLE}`,
  ods: `an OpenDocument spreadsheet (.ods). ${AS_TABLE}`,
  numbers: `a Numbers spreadsheet. ${AS_TABLE}`,
};

const JSON_FAULTS: Readonly<Record<JsonFault["cause"], (text: string) => string>> = {
  extraComma: () => "has a comma too many",
  missingComma: () => "lacks a comma",
  quotes: (text) => `needs straight double quotes (") at ${text}`,
  unclosed: () => "leaves a quote or a bracket open",
  unexpected: (text) => `has an unexpected ${text}`,
};

const errors: Wording<ListError> = {
  ...BASIC_LIST_MESSAGES.errors,
  BadJson: ({ file, fault }) =>
    fault
      ? `${subject(file)} is not valid JSON: line ${fault.line} ${JSON_FAULTS[fault.cause](fault.text)}.`
      : `${subject(file)} is not a JSON list such as ["otter", "newt"].`,
  BadXml: ({ file, fault }) =>
    `${subject(file)} ${fault === "entities" ? "declares XML entities, which are not read" : "is XML that ends too early"}. Save it again.`,
  NestedTooDeep: ({ file }) => `${subject(file)} is nested more than ${MAX_DEPTH} levels deep.`,
  NotAList: ({ file, kind }) => `${subject(file)} is ${KINDS[kind]}`,
  BadWorkbook: ({ file }) => `${subject(file)} is a damaged or password-protected workbook. ${AS_TABLE}`,
  BadWordFile: ({ file }) =>
    `${subject(file)} is a damaged or password-protected Word document. Save it again without a password.`,
  BadYaml: ({ file, line, text }) => `${subject(file)} is not valid YAML: check line ${line} (${text}).`,
  StrayCell: ({ file, cell }) =>
    `${subject(file)} has cells too far out, as at ${cell}. Copy the words to a new workbook.`,
  OpenQuote: ({ file, line }) => `${subject(file)} has a quote (") on line ${line} that is never closed.`,
};

const notices: Wording<Notice> = {
  LinesKeptWhole: ({ text }, name) =>
    `Each line, such as "${text}", is one entry. Use ${name("column", "1")} for entry and clue, or ${name("column", "all")} for every part.`,
  PairsSplit: ({ text }, name) => `Every part of "${text}" is an entry. Use ${name("column", "1")} for entry and clue.`,
  PhrasesSplit: ({ text }, name) =>
    `Every word of "${text}" is an entry. Use ${name("phrases")} to keep phrases whole.`,
  MaybeHeader: ({ text }, name) => `"${text}" was read as an entry. Use ${name("header")} if it is a header.`,
  MaybeHeading: ({ text }) => `"${text}" was read as part of the list. End it with a colon if it is a heading.`,
  MaybeEntry: ({ text }, name) => `"${text}" was passed over. Use ${name("no-header")} if it is an entry.`,
  MaybeItem: ({ text }) => `"${text}" was passed over as text beside the list. Give it a bullet if it is an entry.`,
  LinesParted: ({ text }, name) =>
    `"${text}" was read as an entry and its clue. Use ${name("whole-lines")} to keep lines whole.`,
  PhrasesKept: ({ text }, name) => `"${text}" is one entry. Use ${name("no-phrases")} to part entries at spaces.`,
  MaybeSeparator: ({ text, separator }, name) =>
    `"${text}" is one entry. Use ${name("separator", separator)} for entry and clue.`,
  NotUnicode: ({ text, encoding }, name) =>
    `Read as ${encoding}. If "${text}" looks wrong, name another with ${name("encoding")}.`,
  MixedAlphabets: ({ text }) => `"${text}" mixes letters of two alphabets. Check how it is typed.`,
  GroupsGuessed: ({ text, other }, name) =>
    `"${text}" was read as a group. Use ${name("column", String(other))} if it is an entry.`,
  NoEffect: ({ option }, name) => `${name(option)} has no effect on this list.`,
  OneColumnRead: ({ name: column, other, hasMore }, name) =>
    `The entries are from column "${column}". Use ${name("column", String(other))}${hasMore ? ` or ${name("column", "all")} for others` : " for the other"}.`,
  ClueColumnGuessed: ({ entries, name: clues, others, other }, name) =>
    `The entries are from column "${entries}"${clues ? `, the clues from "${clues}"` : ""}. Not read: ${others.map(({ number, text }) => `${number} ("${text}")`).join(", ")}. ` +
    `Use ${name("clue-column", String(other))} for other clues, or ${name("column", String(other))} or ${name("column", "all")} for other entries.`,
  NoClues: () => "The list has no clues, so its words are listed. Clues go in a second column.",
  OneSheetRead: ({ name: sheet, other }, name) =>
    `The entries are from sheet "${sheet}". Use ${name("sheet", String(other))} for another, or ${name("sheet", "all")}.`,
};

const passedOver: Wording<PassedOver> = {
  Header: ({ line, text }) => `header on line ${line}: ${text}`,
  Title: ({ line, text }) => `title on line ${line}: ${text}`,
  Heading: ({ line, text }) => `heading on line ${line}: ${text}`,
  Prose: ({ line, text }) => `text on line ${line}: ${text}`,
  HiddenRow: ({ line, text }) => `hidden row ${line}: ${text}`,
  Column: ({ name }) => `column "${name}"`,
  Sheet: ({ name }) => `sheet "${name}"`,
};

const options: OptionTexts<typeof READING_OPTIONS & typeof PHRASE_OPTIONS> = {
  column: { label: "Column", help: "The column with the entries" },
  clueColumn: { label: "Column of clues", help: "The column with the clues" },
  sheet: { label: "Sheet", help: "The sheet of a workbook" },
  header: { label: "First row", help: "The first row is a header" },
  noHeader: { label: "Is an entry", help: "The first row is an entry" },
  phrases: { label: "Keep phrases whole", help: "Spaces do not part entries" },
  group: { label: "Group", help: "Read only this group of the list" },
  wholeLines: { label: "Keep lines whole", help: "Do not part a line into entry and clue" },
  separator: { label: "Separator", help: "What parts an entry from its clue, such as @@@" },
  encoding: { label: "Encoding", help: "How the file was saved, such as windows-1250" },
  listLang: { label: "Language of the list", help: "The list's language, such as tr, for its capitals" },
  noPhrases: { label: "Part at spaces", help: "Spaces always part entries" },
};

export const list = { ...BASIC_LIST_MESSAGES, errors, notices, passedOver, options };

export type ListMessages = typeof list;
