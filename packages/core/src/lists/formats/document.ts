// Files that are not plain text: a workbook is read, and anything else is named as what it is.
import * as Effect from "effect/Effect";
import { fileTypeFromBuffer } from "file-type/core";
import { lazily, type LoadFailed } from "../../services/files.ts";
import { lower } from "../../text/letters.ts";
import { decodeText } from "../encoding.ts";
import { BadWorkbook, type ForeignKind, type ListError, NotAList, type ReadOptions } from "../list.ts";
import type { Findings, Table } from "../table.ts";

/** `cfb` is the container of Office files before 2007, and of newer ones that have a password. */
const ENDINGS: Readonly<Partial<Record<ForeignKind, string>>> = {
  pdf: "pdf",
  word: "doc docx docm dotx odt pages",
  rtf: "rtf",
  image: "svg png jpg jpeg gif bmp tif webp heic avif",
  zip: "zip gz tar.gz 7z rar tar bz2 xz apkg",
  xls: "xls xlsb cfb",
  ods: "ods",
  numbers: "numbers",
};

function kindOfEnding(ending = ""): ForeignKind | undefined {
  return (Object.keys(ENDINGS) as ForeignKind[]).find((kind) => ENDINGS[kind]!.split(" ").includes(ending));
}

export const parseDocument = Effect.fnUntraced(function* (
  bytes: Uint8Array,
  options: ReadOptions,
  findings: Findings,
): Effect.fn.Return<readonly Table[], ListError | LoadFailed> {
  const file = options.name;
  const ending = /\.(\w+)(?:$|[?#])/.exec(lower(file ?? ""))?.[1];
  const type = yield* Effect.promise(() => fileTypeFromBuffer(bytes).catch(() => undefined));
  const named = kindOfEnding(ending);

  // Not every program writes the part by which a workbook is told from another zip.
  if (type?.ext.startsWith("xl") || (type?.ext === "zip" && !named)) {
    const { parseWorkbook } = yield* lazily(() => import("./workbook.ts"));
    const sheets = yield* parseWorkbook(bytes, options, findings);
    if (sheets) return sheets;
  }
  const kind = named ?? kindOfEnding(type?.ext) ?? kindOfMarkup(decodeText(bytes.subarray(0, 1024)));
  const isBroken = ending === "xlsx" && (kind === "xls" || kind === "zip" || kind === "binary");
  return yield* isBroken ? new BadWorkbook({ file }) : new NotAList({ file, kind });
});

/** The library knows no format that is plain text. */
function kindOfMarkup(start: string): ForeignKind {
  if (!/^\s*</.test(start)) return "binary";
  return /^\s*<\?xml/.test(start) && !/<html/i.test(start) ? (start.includes("<svg") ? "image" : "xml") : "html";
}
