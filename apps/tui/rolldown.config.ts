import { chmodSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "rolldown";

export default defineConfig({
  input: { cli: "src/main.ts" },
  platform: "node",
  // blessed requires its widgets by computed names.
  external: ["blessed"],
  // In Node, the Unicode tables behind fontkit are read from a file beside their package. For browsers they are inline.
  resolve: { conditionNames: ["node", "browser", "import", "default"] },
  // Core loads some modules lazily for the sake of pages, which a command here needs at once.
  checks: { ineffectiveDynamicImport: false },
  plugins: [{ name: "executable", writeBundle: ({ dir = "" }) => chmodSync(join(dir, "cli.js"), 0o755) }],
  output: {
    dir: "dist",
    cleanDir: true,
    minify: true,
    postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
  },
});
