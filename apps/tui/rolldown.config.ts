import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { defineConfig, type Plugin } from "rolldown";
import { cacheIn, compileStart, START } from "./src/start-cache.ts";

const asProgram: Plugin = {
  name: "as-program",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
  writeBundle({ dir = "" }) {
    chmodSync(join(dir, "cli.js"), 0o755);
    // V8 compiles a function when it is first called, unless it is told otherwise.
    setFlagsFromString("--no-lazy");
    const script = compileStart(dir);
    setFlagsFromString("--lazy");
    writeFileSync(cacheIn(dir), script.createCachedData());
  },
};

const isInStart = (id: string): boolean => !/[/\\](launch|start-cache|main)\.ts$/.test(id);

export default defineConfig({
  input: { cli: "src/launch.ts", main: "src/main.ts" },
  platform: "node",
  // blessed requires its widgets by computed names. The others are optional parts of jspdf that Wordnook never calls.
  external: ["blessed", "canvg", "dompurify", "html2canvas", /^core-js\//],
  // Core loads the atlas lazily for the sake of pages. Here Hangman needs it from the start.
  checks: { ineffectiveDynamicImport: false },
  plugins: [asProgram],
  output: {
    dir: "dist",
    cleanDir: true,
    // Node starts a CommonJS program sooner than an ES module, and one chunk sooner than many.
    format: "cjs",
    strict: true,
    codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: isInStart }] },
    chunkFileNames: ({ name }) => (name === "start" ? START : "[name]-[hash].js"),
    minify: true,
    postBanner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
  },
});
