import { chardet } from "jschardet";
import { MAX_FILE_BYTES } from "../../services/files.ts";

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

export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: CANDIDATES,
    maxBytes: MAX_FILE_BYTES,
    compatNames: false,
  });
  // A binary file has no encoding.
  return LABELS[encoding ?? ""] ?? encoding ?? "utf-8";
}
