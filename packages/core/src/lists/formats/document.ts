// Files that are not plain text: a workbook or a Word document is read, and anything else is named as what it is.
import * as Effect from "effect/Effect";
import { fileTypeFromBuffer } from "file-type/core";
import { lazily } from "../../services/files.ts";
import { endingOf, type Parser } from "../findings.ts";
import { type ForeignKind, NotAList } from "../list.ts";
import { decodeText } from "../web-text.ts";
import { damaged, relatedParts, unpack, unpacking } from "./zip.ts";

/** `cfb` is the container of Office files before 2007, and of newer ones that have a password. */
const ENDINGS: Readonly<Partial<Record<ForeignKind, string>>> = {
  pdf: "pdf",
  word: "doc odt pages",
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

export const read: Parser<Uint8Array> = Effect.fnUntraced(function* (bytes, options, findings) {
  const file = options.name;
  const ending = endingOf(file);
  const type = yield* Effect.promise(() => fileTypeFromBuffer(bytes).catch(() => undefined));
  const named = kindOfEnding(ending);

  // Not every program writes the part by which an Office file is told from another zip.
  if (/^(xl[st][xm]|do[ct][xm])$/.test(type?.ext ?? "") || (type?.ext === "zip" && !named)) {
    const parts = yield* unpacking(file, () => unpack(bytes, file));
    const main =
      (yield* unpacking(file, () => relatedParts(parts, "", file))).get("officeDocument") ?? "xl/workbook.xml";
    const root = /<(?:\w+:)?(workbook|document)[\s>]/.exec(parts.get(main) ?? "")?.[1];
    if (root) {
      const format = yield* lazily(() => (root === "workbook" ? import("./workbook.ts") : import("./word.ts")));
      return yield* format.read({ parts, main }, options, findings);
    }
  }
  const kind = named ?? kindOfEnding(type?.ext) ?? kindOfMarkup(decodeText(bytes.subarray(0, 1024)));
  const isBroken = /^(xlsx|docx)$/.test(ending) && (kind === "xls" || kind === "zip" || kind === "binary");
  return yield* isBroken ? damaged(file) : new NotAList({ file, kind });
});

/** The library knows no format that is plain text. */
function kindOfMarkup(start: string): ForeignKind {
  if (!/^\s*</.test(start)) return "binary";
  return /^\s*<\?xml/.test(start) && !/<html/i.test(start) ? (start.includes("<svg") ? "image" : "xml") : "html";
}
