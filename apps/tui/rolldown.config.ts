import { chmodSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "rolldown";

const asProgram: Plugin = {
  name: "as-program",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
  writeBundle({ dir = "" }) {
    chmodSync(join(dir, "cli.js"), 0o755);
  },
};

export default defineConfig({
  input: { cli: "src/main.ts" },
  platform: "node",
  // blessed requires its widgets by computed names. The others are optional parts of jspdf that Wordnook never calls.
  external: ["blessed", "canvg", "dompurify", "html2canvas", /^core-js\//],
  plugins: [asProgram],
  output: {
    dir: "dist",
    cleanDir: true,
    // Node starts a CommonJS program sooner than an ES module, and one chunk sooner than many.
    format: "cjs",
    strict: true,
    codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !id.endsWith("main.ts") }] },
    minify: true,
    postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
  },
});
