import { defineConfig } from "vitest/config";
import { builtInListsPlugin } from "./packages/core/build-lists.ts";

export default defineConfig({
  plugins: [builtInListsPlugin],
  test: {
    // The limits only end a test that hangs. They are long because real browsers and terminals share the machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    // Days are local, so tests that count them need one zone.
    env: { TZ: "UTC" },
    // Vitest would leave one of two cores idle, and load Effect again for every file.
    maxWorkers: "100%",
    isolate: false,
  },
});
