import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { WORLD_FILE, worldModule } from "./world.ts";

test("the map's data is what the script writes", () => {
  expect(readFileSync(WORLD_FILE, "utf8"), "Run `npm run atlas` in dev").toBe(worldModule());
});
