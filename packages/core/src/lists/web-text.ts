// Bytes to text as the web does it: by a byte-order mark, or else by a label.
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";

/** For responses, and for files that Wordnook wrote. The web ignores a label that it does not know. */
export function decodeText(bytes: Uint8Array, label = "utf-8"): string {
  return legacyHookDecode(bytes, normalizeEncoding(label) ?? "utf-8");
}
