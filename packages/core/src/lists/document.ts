// Files that are no text: a workbook is read, and anything else is named as what it is.
// oxlint-disable no-control-regex -- a file's signature is made of such bytes
import * as Effect from "effect/Effect";
import { lazily, type LoadFailed } from "../services/files.ts";
import type { Draft } from "./draft.ts";
import { decodeText } from "./encoding.ts";
import { BadWorkbook, type ForeignKind, type ListError, NotAList, type ReadOptions } from "./list.ts";

/** How files start, with each byte as one character. */
const SIGNATURES: readonly (readonly [RegExp, ForeignKind])[] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8|BM|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(hei|avi|mif))/s, "image"],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!)/, "zip"],
];
const ZIP = /^PK[\x03\x05]/;
/** The container of Office files before 2007, and of newer ones that have a password. */
const OLD_OFFICE = /^\xd0\xcf\x11\xe0/;

const MARKUP: readonly (readonly [RegExp, ForeignKind])[] = [
  [/^\s*%PDF-/i, "pdf"],
  [/^\s*\{\\rtf/i, "rtf"],
  [/^\s*(<[?!][^>]*>\s*)*<svg/i, "image"],
  [/^\s*<\?xml(?![^]*<html)/i, "xml"],
  [/^\s*</, "html"],
];

/** A zip holds the names of its parts as plain text, so nothing is unpacked to tell these apart. */
const ZIP_PARTS: readonly (readonly [string, ForeignKind | "xlsx"])[] = [
  ["xl/workbook.xml", "xlsx"],
  ["xl/workbook.bin", "xls"],
  ["word/document", "word"],
  ["opendocument.spreadsheet", "ods"],
  ["opendocument.text", "word"],
  ["Index/Document.iwa", "numbers"],
];

export const readDocument: (
  bytes: Uint8Array,
  options: ReadOptions,
  draft: Draft,
) => Effect.Effect<void, ListError | LoadFailed> = Effect.fnUntraced(function* (bytes, options, draft) {
  const file = options.name;
  const kind = kindOf(bytes, file ?? "");
  if (kind === "locked") return yield* new BadWorkbook({ file });
  if (kind !== "xlsx") return yield* new NotAList({ file, kind });
  const { readWorkbook } = yield* lazily(() => import("./workbook.ts"));
  yield* readWorkbook(bytes, options, draft);
});

function kindOf(bytes: Uint8Array, name: string): ForeignKind | "xlsx" | "locked" {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (ZIP.test(start)) {
    const content = new TextDecoder().decode(bytes);
    const kind = ZIP_PARTS.find(([part]) => content.includes(part))?.[1];
    if (kind === "numbers" && /\.pages$/i.test(name)) return "word";
    return kind ?? (/\.xlsx$/i.test(name) ? "xlsx" : "zip");
  }
  if (OLD_OFFICE.test(start)) {
    const content = new TextDecoder("utf-16le").decode(bytes);
    if (content.includes("WordDocument") || /\.docx?$/i.test(name)) return "word";
    return content.includes("EncryptedPackage") ? "locked" : "xls";
  }
  const text = decodeText(bytes.subarray(0, 1024));
  const match = SIGNATURES.find(([pattern]) => pattern.test(start)) ?? MARKUP.find(([pattern]) => pattern.test(text));
  return match?.[1] ?? "binary";
}
