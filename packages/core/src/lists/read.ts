// The one reader of lists: a format's parser gives rows, and the rules make entries of them.
// Only the parsers of typed text and JSON are always at hand. The others load when they are needed.
import * as Effect from "effect/Effect";
import { Files, type FileUnreadable, lazily, type LoadFailed, MAX_FILE_BYTES } from "../services/files.ts";
import { lower } from "../text/letters.ts";
import { decode, markedEncoding } from "./encoding.ts";
import { entriesOf } from "./entries.ts";
import { parseJson, tableOfJson } from "./formats/json.ts";
import { parseText } from "./formats/text.ts";
import {
  EmptyList,
  type Entry,
  type ListError,
  ListTooLarge,
  type Notice,
  NoUsableEntry,
  type ReadOptions,
  type WordList,
} from "./list.ts";
import { candidatesOf } from "./rules.ts";
import { brief, COLOUR, type Findings, joined, type Table } from "./table.ts";

/** A name's ending, also in a URL with a query, and in one that asks for `output=csv`. */
const ENDING = /[.=](csv|tsv|xlsx|json|md|markdown)(?:$|[?&#])/;
// oxlint-disable-next-line no-control-regex -- these tell a binary file from a text
const CONTROL = /[\0-\x06\x0e-\x19]/;
const BINARY_ENDING = /\.(xlsx?|docx?|od[st]|png|jpe?g|gif|zip)$/i;
/** Documents that are written as text, and would otherwise be read as a list of their source code. */
const DOCUMENT = /^\s*(%PDF-|\{\\rtf|<(!doctype|!--|\?xml|html|head|body|meta|table|svg xmlns))/i;
const KVTML = /^\s*<[^]{0,2000}kvtml\b|^\s*<kvtml\b/;
const JSON_START = /^\s*(\[\s*(["'“{]|\[\s*["[]|\]\s*$)|\{\s*["}])/;
const ANKI = /^\s*#(separator|html|columns|\w+ column):/i;
/** Front matter, or bold type. Bullets, headings and tables are known in any text. */
const MARKDOWN = /^---\r?\n\w+:|\*\*\p{L}[^*\n]{0,300}\*\*/u;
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
    quotations: [],
    sheets: [],
    columns: [],
    heeded: new Set(),
  };

  const isFile = typeof source === "string" || ArrayBuffer.isView(source);
  const tables = isFile ? yield* parse(source, options, findings) : [tableOfJson(source, findings)];
  const candidates = yield* Effect.forEach(tables, (table) => candidatesOf(table, options, findings));
  const list = yield* entriesOf(joined(candidates), options, findings);

  const { heeded, notices, ...found } = findings;
  if (tables.length === 1) found.skipped.sort((first, second) => first.line - second.line);
  if (tables.length > 0)
    notices.push(...unheeded(options, heeded).map((option) => ({ _tag: "NoEffect" as const, option })));
  return { ...list, ...found, notices: holdingForMost(notices, tables.length) };
});

/** `--header` acts on every sheet, so it is advised only where most are in doubt, and any advice only once. */
function holdingForMost(notices: readonly Notice[], sheets: number): Notice[] {
  const doubts = notices.filter(({ _tag }) => _tag === "MaybeHeader");
  const kept = notices.filter(
    (notice) => !doubts.includes(notice) || (notice === doubts[0] && doubts.length >= sheets / 2),
  );
  return [...new Map(kept.map((notice) => [JSON.stringify(notice), notice])).values()];
}

export function readListFile(
  name: string,
  options: ReadOptions,
): Effect.Effect<WordList, ListError | FileUnreadable | LoadFailed, Files> {
  return Effect.flatMap(
    Files.use((files) => files.read(name)),
    (bytes) => readList(bytes, { ...options, name }),
  );
}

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

/** The options that were given, though this file has nothing for them to act on. */
function unheeded(options: ReadOptions, heeded: ReadonlySet<string>): string[] {
  const { column, clueColumn, sheet, group, header, wholeLines, encoding, phrases } = options;
  const given = {
    column,
    "clue-column": clueColumn !== "none" && clueColumn,
    sheet,
    group,
    header,
    "whole-lines": wholeLines,
    encoding,
    phrases,
    "no-phrases": phrases === false,
  };
  return Object.entries(given).flatMap(([flag, value]) => (value && !heeded.has(flag) ? flag : []));
}

const parse = Effect.fnUntraced(function* (
  source: Uint8Array | string,
  options: ReadOptions,
  findings: Findings,
): Effect.fn.Return<readonly Table[], ListError | LoadFailed> {
  const ending = ENDING.exec(lower(options.name ?? ""))?.[1];
  const isMarkdown = ending === "md" || ending === "markdown";
  const start =
    typeof source === "string" ? source.slice(0, 4096) : decode(source.subarray(0, 4096), options.encoding).text;
  // A text may have a stray control character or two.
  const isBinary = start.slice(0, 1024).split(CONTROL).length > (BINARY_ENDING.test(options.name ?? "") ? 1 : 3);
  if (isBinary || (DOCUMENT.test(start) && !isMarkdown && !KVTML.test(start))) {
    const { parseDocument } = yield* lazily(() => import("./formats/document.ts"));
    const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
    return yield* parseDocument(bytes, options, findings);
  }

  const whole = (typeof source === "string" ? source : textOf(source, options, findings))
    .replace(/^\ufeff/, "")
    .replace(COLOUR, "");
  const text = whole.replace(FENCE, "");
  if (!text.trim()) return [];
  if (KVTML.test(start) && !isMarkdown)
    return [yield* (yield* lazily(() => import("./formats/kvtml.ts"))).parseKvtml(text, options)];
  if (ANKI.test(text)) return [yield* (yield* lazily(() => import("./formats/anki.ts"))).parseAnki(text, options)];
  const json = yield* parseJson(text, ending === "json" || JSON_START.test(text), options);
  if (json !== undefined) return [tableOfJson(json, findings)];

  const hasMarkup = isMarkdown || (!ending && MARKDOWN.test(text));
  const bare = hasMarkup ? (yield* lazily(() => import("./formats/markdown.ts"))).withoutMarkup(whole, findings) : text;
  const typed = ending && !isMarkdown ? undefined : parseText(bare, options, findings);
  return [
    typed ?? (yield* (yield* lazily(() => import("./formats/delimited.ts"))).parseDelimited(bare, ending, options)),
  ];
});

function textOf(bytes: Uint8Array, { encoding }: ReadOptions, { notices, heeded }: Findings): string {
  const { text, assumed } = decode(bytes, encoding);
  if (!markedEncoding(bytes)) heeded.add("encoding");
  if (assumed) {
    // In UTF-8 it is the damaged words that tell.
    const start = assumed === "utf-8" ? text.lastIndexOf("\n", text.indexOf("\ufffd")) + 1 : 0;
    const words = text.slice(start).matchAll(/(?<![^\s,;|"<>])[^\s,;|"<>]{0,30}?[\xa1-\uffff][^\s,;|"<>]{0,30}/g);
    const shown = [words.next().value, words.next().value].flatMap((match) => match?.[0] ?? []);
    notices.push({ _tag: "NotUnicode", encoding: assumed, text: brief(shown.join(", ")) });
  }
  return text;
}
