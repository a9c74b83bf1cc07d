import { writeFileSync } from "node:fs";
import { WORLD_FILE, worldModule } from "./world.ts";

writeFileSync(WORLD_FILE, worldModule());
