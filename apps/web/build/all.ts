import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { credits } from "./credits.ts";
import { buildElements } from "./elements.ts";
import { copyFonts } from "./fonts.ts";
import { buildSite } from "./site.ts";

const dist = join(import.meta.dirname, "..", "dist");

rmSync(dist, { recursive: true, force: true });
copyFonts(dist);
writeFileSync(join(dist, "credits.txt"), credits());
await buildElements(dist);
// Last, because its service worker lists every file.
await buildSite(dist);
