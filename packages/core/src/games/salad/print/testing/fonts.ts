import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as Effect from "effect/Effect";
import { SHIPPED_FONTS } from "../font-files.ts";

const FILES = SHIPPED_FONTS.flatMap(({ regular, bold }) => [regular, bold]);

export const fontBytes = (source: string) => readFileSync(createRequire(import.meta.url).resolve(source));

/** Gives the fonts as the built site would. */
export const HOST = {
  asset: (path: string) => Effect.sync(() => fontBytes(FILES.find((file) => file.path === path)!.source)),
};
