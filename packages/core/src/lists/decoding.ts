// Bytes to text.
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import * as Effect from "effect/Effect";
import { lazily, type LoadFailed } from "../services/files.ts";

/** Decodes as the web does: by a byte-order mark, or else by the label. For responses, and for files that Wordnook wrote. */
export function decodeText(bytes: Uint8Array, label = "utf-8"): string {
  // The web ignores a label that it does not know.
  return legacyHookDecode(bytes, normalizeEncoding(label) ?? "utf-8");
}

/** The text of a file that a user saved, in the encoding that is detected. */
export function decodeFile(bytes: Uint8Array): Effect.Effect<string, LoadFailed> {
  return Effect.map(
    lazily(() => import("./formats/saved-text.ts")),
    ({ encodingOf }) => decodeText(bytes, encodingOf(bytes)),
  );
}
