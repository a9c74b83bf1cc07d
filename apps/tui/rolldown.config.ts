import { chmodSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { defineConfig } from "rolldown";

const core = createRequire(createRequire(import.meta.url).resolve("@wordnook/core/make"));

/** PDFKit compresses differently in Node. With its build for browsers, the command, the library and the site write the same bytes. */
const pdfkit = join(core.resolve("pdfkit"), "..", "pdfkit.browser.mjs");

export default defineConfig({
  input: { cli: "src/main.ts" },
  platform: "node",
  // blessed requires its widgets by computed names.
  external: ["blessed"],
  // In Node, the Unicode tables behind fontkit are read from a file beside their package. For browsers they are inline.
  resolve: { alias: { pdfkit$: pdfkit }, conditionNames: ["node", "browser", "import", "default"] },
  // Core loads some modules lazily for the sake of pages, which a command here needs at once.
  checks: { ineffectiveDynamicImport: false },
  plugins: [
    {
      name: "executable",
      writeBundle({ dir = "" }) {
        chmodSync(join(dir, "cli.js"), 0o755);
        writeFileSync(join(dir, "package.json"), '{ "type": "commonjs" }\n');
      },
    },
  ],
  output: {
    dir: "dist",
    // Node starts CommonJS sooner: for an ES module it first sets up a loader, and all of each built-in that is imported.
    format: "cjs",
    cleanDir: true,
    minify: true,
    postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
  },
});
