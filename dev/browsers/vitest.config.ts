import { defineConfig } from "vitest/config";

// These tests have another ending, so that `npm test` passes them over.
export default defineConfig({
  test: {
    include: ["*.browsers.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000 } },
  },
});
