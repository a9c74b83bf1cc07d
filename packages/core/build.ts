// Builds the package's main export: one bundle, and the declarations that its types reach.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build, type Plugin } from "rolldown";
import { builtInListsPlugin } from "./build-lists.ts";
import { FONT_FILES } from "./src/print/fonts/files.ts";

const dist = join(import.meta.dirname, "dist");
const types = join(dist, "types");
const site = join(import.meta.dirname, "..", "..", "apps", "web", "dist");
const ASSETS = "wordnook:assets";

/** Gives the built site's fonts and offline scripts as modules. A program's bundler can follow those, but not a path. */
const assetsPlugin: Plugin = {
  name: "assets",
  resolveId: (id) => (id.startsWith(ASSETS) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${ASSETS}`)) return null;
    const path = id.slice(`\0${ASSETS}/`.length).replace(/\.base64$/, "");
    if (path) return { code: `export default "${readFileSync(join(site, path), "base64")}";`, moduleType: "js" };
    const paths = [
      ...FONT_FILES.map((font) => font.path),
      ...readdirSync(join(site, "offline")).map((file) => `offline/${file}`),
    ];
    const loaders = paths.map((each) => `["${each}", () => import("${ASSETS}/${each}.base64")]`);
    return `export const loaders = new Map([${loaders.join()}]);`;
  },
};

rmSync(dist, { recursive: true, force: true });
await build({
  cwd: import.meta.dirname,
  input: "src/library/index.ts",
  plugins: [builtInListsPlugin, assetsPlugin],
  // Runs in Node and in browsers alike.
  platform: "browser",
  // A program that uses Effect itself must meet the same copy here.
  external: /^effect\//,
  // What Word Salad loads lazily, Hangman holds from the start.
  checks: { ineffectiveDynamicImport: false },
  output: { dir: dist, chunkFileNames: "parts/[name].js", comments: false },
});

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");
const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", "src", "--outDir", types];
execFileSync(process.execPath, [tsc, ...emit], { cwd: import.meta.dirname, stdio: "inherit" });

const reached = new Set([join(types, "library", "index.d.ts")]);
for (const file of reached) {
  for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\.[^"]+)\.ts"/g))
    reached.add(join(dirname(file), `${path}.d.ts`));
}
for (const name of readdirSync(types, { recursive: true, encoding: "utf8" })) {
  if (name.endsWith(".d.ts") && !reached.has(join(types, name))) rmSync(join(types, name));
}
