// A text that a user saved. The detector and the tables of encodings are large, so only such a file loads them.
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { brief } from "../findings.ts";
import type { Notice } from "../list.ts";

/** What spreadsheets and editors save. Given more to choose from, the detector misreads short lists. */
const CANDIDATES = [
  "utf-8",
  "UTF-8-SIG",
  "UTF-16",
  "UTF-16LE",
  "UTF-16BE",
  "windows-1252",
  "windows-1251",
  "Shift_JIS",
];

/** The labels of the Encoding Standard, where the detector has other names. */
const LABELS: Readonly<Record<string, string>> = {
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  shift_jis_2004: "shift_jis",
};

/** Decodes in the given encoding, or else in the one that is detected. */
export function decodeSaved(bytes: Uint8Array, given?: string): { text: string; notice: Notice | undefined } {
  const encoding = given ?? encodingOf(bytes);
  const text = legacyHookDecode(bytes, encoding);
  return { text, notice: given ? undefined : noticeOfEncoding(text, encoding) };
}

function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: CANDIDATES,
    maxBytes: MAX_FILE_BYTES,
    compatNames: false,
  });
  // A binary file has no encoding.
  return LABELS[encoding ?? ""] ?? encoding ?? "utf-8";
}

/** Shows the first words beyond ASCII of a text that is not Unicode, since a few words can mislead the detector. */
function noticeOfEncoding(text: string, encoding: string): Notice | undefined {
  if (encoding.startsWith("utf")) return undefined;
  const words = text.matchAll(/(?<![^\s,;|"<>])[^\s,;|"<>]{0,30}?[\xa1-\uffff][^\s,;|"<>]{0,30}/g);
  const shown = [words.next().value, words.next().value].flatMap((match) => match?.[0] ?? []);
  return shown.length > 0 ? { _tag: "NotUnicode", encoding, text: brief(shown.join(", ")) } : undefined;
}
