import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { credits } from "./credits.ts";
import { buildElements } from "./elements.ts";
import { buildSite } from "./site.ts";

const dist = join(import.meta.dirname, "..", "dist");
const require = createRequire(import.meta.url);

rmSync(dist, { recursive: true, force: true });
mkdirSync(join(dist, "fonts"), { recursive: true });
for (const font of ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"]) {
  copyFileSync(require.resolve(`dejavu-fonts-ttf/ttf/${font}`), join(dist, "fonts", font));
}
writeFileSync(join(dist, "credits.txt"), credits());
await buildElements(dist);
// Last, because its service worker lists every file.
await buildSite(dist);
