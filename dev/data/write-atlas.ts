import { mkdirSync, writeFileSync } from "node:fs";
import { atlasFiles, CORE } from "./atlas-files.ts";
import { WORLD_FILE, worldModule } from "./world.ts";

for (const [path, text] of atlasFiles()) {
  const file = new URL(path, CORE);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, text);
}
writeFileSync(WORLD_FILE, worldModule());
