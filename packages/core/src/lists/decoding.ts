// Bytes to text.
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import * as Effect from "effect/Effect";
import { lazily, type LoadFailed } from "../services/files.ts";

/** Decodes as the web does: by a byte-order mark, or else by the label. For responses, and for files that Wordnook wrote. */
export function decodeText(bytes: Uint8Array, label = "utf-8"): string {
  // The web ignores a label that it does not know.
  return legacyHookDecode(bytes, normalizeEncoding(label) ?? "utf-8");
}

/** The encoding that a user's file was saved in. The detector is large, so it loads only now. */
export function detectEncoding(bytes: Uint8Array): Effect.Effect<string, LoadFailed> {
  return Effect.map(
    lazily(() => import("./formats/detector.ts")),
    ({ encodingOf }) => encodingOf(bytes),
  );
}

/** The text of a file that a user saved. */
export function decodeFile(bytes: Uint8Array): Effect.Effect<string, LoadFailed> {
  return Effect.map(detectEncoding(bytes), (label) => decodeText(bytes, label));
}
