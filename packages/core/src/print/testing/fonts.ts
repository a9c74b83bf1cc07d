import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as Effect from "effect/Effect";
import { FONT_FILES } from "../fonts/files.ts";

export const fontBytes = (source: string) => readFileSync(createRequire(import.meta.url).resolve(source));

/** Gives the fonts as the built site would, and nothing for an element's script. */
export const HOST = {
  asset: (path: string) =>
    Effect.sync(() =>
      path.startsWith("fonts/") ? fontBytes(FONT_FILES.find((file) => file.path === path)!.source) : new Uint8Array(),
    ),
};
