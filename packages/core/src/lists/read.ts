// The one reader of lists: bytes become text, a format's parser finds what could be entries, and the game checks them.
// A plain typed list and an array of entries are read at once. Everything else loads when it is needed.
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import { lazily, type LoadFailed, MAX_FILE_BYTES } from "../services/files.ts";
import { cleanText, lower } from "../text/letters.ts";
import { entriesOf } from "./entries.ts";
import { asksForColumn, type Candidate, endingOf, type Findings, type Parser, withoutColours } from "./findings.ts";
import { formatOf } from "./format.ts";
import { asGroup } from "./groups.ts";
import {
  DamagedLetters,
  EmptyList,
  type Entry,
  type ListError,
  ListTooLarge,
  NoUsableEntry,
  type ReadOptions,
  type WordList,
} from "./list.ts";
import { readText } from "./text.ts";

// oxlint-disable-next-line no-control-regex -- these tell a binary file from a text
const CONTROL = /[\0-\x06\x0e-\x19]/;
const BINARY_ENDING = /^(xlsx?|docx?|od[st]|png|jpe?g|gif|zip)$/;
/** Documents that are written as text, and would otherwise be read as a list of their source code. */
const DOCUMENT = /^\s*(%PDF-|\{\\rtf|<(!doctype|!--|\?xml|html|head|body|meta|table|svg xmlns))/i;
/** What a chat puts around a list. */
const FENCE = /^```\w*$/gm;

/** An empty file gives zero entries: see `requireEntries`. */
export const readList: (
  source: Uint8Array | string | readonly (string | Entry)[],
  options: ReadOptions,
) => Effect.Effect<WordList, ListError | LoadFailed> = Effect.fnUntraced(function* (source, typed) {
  if (source.length > MAX_FILE_BYTES) return yield* new ListTooLarge({ file: typed.name });
  const [column, clueColumn, sheet] = [typed.column, typed.clueColumn, typed.sheet].map(choice);
  const options = { ...typed, column, clueColumn, sheet };
  const findings: Findings = {
    skipped: [],
    passedOver: [],
    notices: [],
    quotations: new Map(),
    sheets: [],
    columns: [],
    usedOptions: new Set(),
  };

  const candidates = yield* typeof source === "string"
    ? readString(source, options, findings)
    : ArrayBuffer.isView(source)
      ? readBytes(source, options, findings)
      : readArray(source, options, findings);
  const list = yield* entriesOf(candidates, options, findings);

  const { skipped, passedOver, notices, sheets, columns, usedOptions } = findings;
  if (sheet !== "all") skipped.sort((first, second) => first.line - second.line);
  const unused = candidates.length > 0 ? givenOptions(options).filter((flag) => !usedOptions.has(flag)) : [];
  for (const option of unused) notices.push({ _tag: "NoEffect", option });
  return { ...list, skipped, passedOver, notices, sheets, columns };
});

/** A game needs at least one entry. */
export function requireEntries(list: WordList, name?: string): Effect.Effect<WordList, ListError> {
  if (list.entries.length > 0) return Effect.succeed(list);
  const isEmpty = list.skipped.length + list.passedOver.length === 0;
  return Effect.fail(
    isEmpty
      ? new EmptyList({ file: name })
      : new NoUsableEntry({ file: name, first: list.skipped[0], notices: list.notices }),
  );
}

/** A form's empty field is no choice. */
function choice(typed: string | undefined): string | undefined {
  return typed?.trim().replace(/^(all|none)$/i, (word) => lower(word)) || undefined;
}

function givenOptions(options: ReadOptions): string[] {
  const { column, clueColumn, sheet, group, header, wholeLines, separator, encoding, phrases } = options;
  const byFlag = {
    column,
    "clue-column": clueColumn !== "none" && clueColumn,
    sheet,
    group,
    header,
    "whole-lines": wholeLines,
    separator,
    encoding,
    phrases,
    "no-phrases": phrases === false,
  };
  return Object.entries(byFlag).flatMap(([flag, value]) => (value ? flag : []));
}

const readDocument: Parser<Uint8Array> = Effect.fnUntraced(function* (...given) {
  return yield* (yield* lazily(() => import("./formats/document.ts"))).read(...given);
});

const readBytes: Parser<Uint8Array> = Effect.fnUntraced(function* (bytes, options, findings) {
  const { name: file, encoding, decodeResponse } = options;
  // Workbooks and Word's documents are zips.
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04")
    return yield* readDocument(bytes, options, findings);
  const { text, notice } = decodeResponse
    ? { text: decodeResponse(bytes, encoding), notice: undefined }
    : (yield* lazily(() => import("./formats/saved-text.ts"))).decodeSaved(bytes, encoding);
  if (isDocument(text, file)) return yield* readDocument(bytes, options, findings);
  if (decodeResponse && text.includes("\ufffd")) return yield* new DamagedLetters({ file });

  findings.usedOptions.add("encoding");
  if (notice) findings.notices.push(notice);
  return yield* readString(text, options, findings);
});

function isDocument(text: string, name: string | undefined): boolean {
  // A text may have a stray control character or two.
  const isBinary = text.slice(0, 1024).split(CONTROL).length > (BINARY_ENDING.test(endingOf(name)) ? 1 : 3);
  return isBinary || (DOCUMENT.test(text) && !/^(md|markdown)$/.test(endingOf(name)) && !text.includes("<kvtml"));
}

const readString: Parser = Effect.fnUntraced(function* (source, options, findings) {
  if (isDocument(source, options.name)) return yield* readDocument(new TextEncoder().encode(source), options, findings);
  const text = withoutColours(source)
    .replace(/^\ufeff/, "")
    .replace(FENCE, "");
  if (!text.trim()) return [];
  const array: unknown =
    /^\s*\[/.test(text) &&
    (yield* Effect.orElseSucceed(
      Effect.try(() => JSON.parse(text)),
      () => false,
    ));
  if (Array.isArray(array)) return yield* readArray(array, options, findings);
  const format = formatOf(text, options.name);
  return yield* (format ? (yield* lazily(format.load)).read : readText)(text, options, findings);
});

const readArray: Parser<readonly unknown[]> = Effect.fnUntraced(function* (items, options, findings) {
  if (asksForColumn(options) || !items.every(isEntry)) {
    return yield* (yield* lazily(() => import("./formats/data.ts"))).readData(items, options, findings);
  }
  return items.map((item, index): Candidate => {
    const { text, clue = "", group = "" } = typeof item === "string" ? { text: item } : item;
    return { line: index + 1, text: cleanText(withoutColours(text)), clue: cleanText(clue), group: asGroup(group) };
  });
});

function isEntry(item: unknown): item is string | Entry {
  if (!Predicate.hasProperty(item, "text")) return typeof item === "string";
  const isField = ([key, value]: [string, unknown]): boolean =>
    /^(text|clue|group)$/.test(key) && (typeof value === "string" || value === undefined);
  return Object.entries(item).every(isField) && typeof item.text === "string" && item.text.trim() !== "";
}
