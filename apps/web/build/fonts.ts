// Copies the fonts that worksheets are set in from their packages.
import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { FONT_FILES } from "@wordnook/core/print";

export function copyFonts(dist: string): void {
  // The packages are dependencies of core, so they are looked up from there.
  const core = createRequire(createRequire(import.meta.url).resolve("@wordnook/core/make"));
  for (const { source, path } of FONT_FILES) {
    cpSync(core.resolve(source), join(dist, path));
  }
}
