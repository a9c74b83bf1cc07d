import * as Effect from "effect/Effect";
import { Files, type FileUnreadable, lazily, type LoadFailed } from "../services/files.ts";

/** The text of a file that a user saved, in the encoding that is detected. */
export function decodeFile(bytes: Uint8Array): Effect.Effect<string, LoadFailed> {
  return lazily(async () => (await import("./formats/saved-text.ts")).decodeSaved(bytes).text);
}

export function readTextFile(file: string): Effect.Effect<string, FileUnreadable | LoadFailed, Files> {
  return Files.use((files) => Effect.flatMap(files.read(file), decodeFile));
}
