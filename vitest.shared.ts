import { defineConfig } from "vitest/config";

// The limits only end a test that hangs. They are long because real browsers and terminals share the machine.
export default defineConfig({
  test: { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } },
});
