// What can go wrong with a plain list. An element's script holds these, and loads the other messages with its parts.
import { sentenceFor, type Wording } from "../../locales/wording.ts";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { type ListError, MAX_ENTRY_LENGTH, type Reason } from "../list.ts";

type BasicTag = "ListTooLarge" | "NotInList" | "EmptyList" | "NoUsableEntry" | "DamagedLetters";

export const subject = (file = "The list"): string => file;

const reasons: Wording<Reason> = {
  Merged: ({ into }) => `merged with "${into.text}" on line ${into.line}`,
  TooLong: () => `longer than ${MAX_ENTRY_LENGTH} characters`,
  TooShort: () => "has fewer than two letters",
  NoLetter: () => "has no letter",
  HasSymbols: () => "has digits or symbols",
  Undecodable: (_, name) => `has a damaged character: try ${name("encoding")}`,
  NoText: () => "has no text for the entry",
};

const errors: Wording<Extract<ListError, { _tag: BasicTag }>> = {
  ListTooLarge: ({ file }) => `${subject(file)} holds more than the limit of ${MAX_FILE_BYTES / 1e6} MB.`,
  NotInList: ({ file, option, value, choices }) =>
    `${subject(file)} has no ${option.replace("clue-", "")} "${value}". It has ${choices.join(", ") || "none"}.`,
  EmptyList: ({ file }) => `${subject(file)} is empty: it has no entries.`,
  NoUsableEntry: ({ file, first }, name) =>
    `${subject(file)} has no usable entry` +
    (first
      ? ` (line ${first.line}, "${first.text}": ${sentenceFor(reasons, first.reason, name)}).`
      : ", only headings."),
  DamagedLetters: ({ file }, name) =>
    `${subject(file)} has damaged letters. Say how it was saved, as in ${name("encoding", "windows-1252")}.`,
};

export const BASIC_LIST_MESSAGES = { errors, reasons };
