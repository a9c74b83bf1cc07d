// The one reader of lists. Tables, workbooks and the naming of other files load only when they are needed.
import * as Effect from "effect/Effect";
import { Files, type FileUnreadable, lazily, type LoadFailed, MAX_FILE_BYTES } from "../services/files.ts";
import { lower, toldLanguage } from "../text/letters.ts";
import { parseArray, readArray } from "./array.ts";
import { brief, type Draft, newDraft } from "./draft.ts";
import { decodeText, garbledWord } from "./encoding.ts";
import {
  BadJson,
  EmptyList,
  type Entry,
  type ListError,
  ListTooLarge,
  NotInList,
  NoUsableEntry,
  type ReadOptions,
  type WordList,
} from "./list.ts";
import { isTable, linesOf, readText } from "./text.ts";

/** A name's ending, also in a URL with a query, and in one that asks for `output=csv`. */
const FORMAT = /[.=](csv|tsv|xlsx|json)(?:$|[?&#])/;
const DOCUMENT_START =
  /^([‰\ufffd]PNG|GIF8[79]a|ÿØÿ|ÐÏ.à)|^\s*(%PDF-|\{\\rtf|<(!doctype|!--|\?xml|html|head|body|meta|table|svg xmlns))/i;
/** A byte-order mark, the fence that a chat puts around a list, and a terminal's colours. */
// oxlint-disable-next-line no-control-regex -- a colour starts with an escape
const WRAPPING = /^\ufeff|^```\w*$|\x1b\[[\d;]*m/gm;
const JSON_START = /^\s*(\[\s*(["'“{]|\]\s*$)|\{\s*")/;

/** An empty file gives zero entries: see `requireEntries`. */
export const readList: (
  source: Uint8Array | string | readonly (string | Entry)[],
  options: ReadOptions,
) => Effect.Effect<WordList, ListError | LoadFailed> = Effect.fnUntraced(function* (source, typed) {
  const options = {
    ...typed,
    column: choice(typed.column),
    clueColumn: choice(typed.clueColumn),
    sheet: choice(typed.sheet),
  };
  const draft = newDraft(options);
  if (source.length > MAX_FILE_BYTES) return yield* new ListTooLarge({ file: options.name });
  if (typeof source === "string" || ArrayBuffer.isView(source)) yield* readContent(source, options, draft);
  else readArray(source, draft);
  const listLang = options.listLang ?? toldLanguage(draft.list.entries.map(({ text }) => text));
  return { ...draft.list, ...(listLang && { listLang }) };
});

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

const readContent = Effect.fnUntraced(function* (source: Uint8Array | string, options: ReadOptions, draft: Draft) {
  const { name: file, column, clueColumn = "none", sheet = "1" } = options;
  const start = typeof source === "string" ? source.slice(0, 1024) : decodeText(source.subarray(0, 1024));
  // oxlint-disable-next-line no-control-regex -- several of these tell a binary file from a text with a stray one
  if (DOCUMENT_START.test(start) || start.split(/[\0-\x06\x0e-\x19]/).length > 3) {
    const { readDocument } = yield* lazily(() => import("./document.ts"));
    return yield* readDocument(typeof source === "string" ? new TextEncoder().encode(source) : source, options, draft);
  }
  if (sheet !== "1") return yield* new NotInList({ file, option: "sheet", value: sheet, choices: [] });

  const text = (typeof source === "string" ? source : decodeText(source)).replace(WRAPPING, "");
  if (!text.trim()) return;
  const garbled = garbledWord(text);
  if (garbled) draft.list.notices.push({ _tag: "Garbled", text: brief(garbled) });

  const format = FORMAT.exec(lower(file ?? ""))?.[1];
  const items = parseArray(text);
  if (items) return readArray(items, draft);
  if (format === "json" || JSON_START.test(text)) return yield* new BadJson({ file });

  if (!format && !column && clueColumn === "none") {
    const lines = linesOf(text);
    if (!isTable(lines, options)) return readText(text, lines, options, draft);
  }
  const { readDelimited } = yield* lazily(() => import("./delimited.ts"));
  yield* readDelimited(text, format, options, draft);
});
