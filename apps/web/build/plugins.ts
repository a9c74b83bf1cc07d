// What every browser build shares.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundle } from "lightningcss";
import type { InputOptions, Plugin } from "rolldown";

/** The oldest browsers that Wordnook runs in, as major and minor version. */
export const FLOOR = { safari: [16, 4], chrome: [111, 0], firefox: [125, 0] } as const;

const DATA = dirname(createRequire(import.meta.url).resolve("@wordnook/core/data/capitals.txt"));
const LISTS = "wordnook:lists/";

/** Gives `wordnook:lists/LANGUAGE`: that language's built-in lists, by their path under `data/`. */
const builtInLists: Plugin = {
  name: "built-in-lists",
  resolveId: (id) => (id.startsWith(LISTS) ? `\0lists-${id.slice(LISTS.length)}` : null),
  load(id) {
    const language = /^\0lists-(\w+)$/.exec(id)?.[1];
    if (!language) return null;
    const folder = language === "en" ? "" : `${language}/`;
    const files = readdirSync(join(DATA, folder)).filter((file) => file.endsWith(".txt"));
    const lists = files.map((file) => [folder + file, readFileSync(join(DATA, folder, file), "utf8")]);
    return `export default ${JSON.stringify(Object.fromEntries(lists))}`;
  },
};

/** A stylesheet with its imports, lowered to the floor. */
export function buildStyles(filename: string): string {
  const versions = Object.entries(FLOOR).map(([browser, [major, minor]]) => [browser, (major << 16) | (minor << 8)]);
  return bundle({ filename, minify: true, targets: Object.fromEntries(versions) }).code.toString();
}

/** Makes an imported stylesheet one of Lit's. */
const litStyles: Plugin = {
  name: "lit-styles",
  load: {
    filter: { id: /\.css$/ },
    handler: (id) => ({
      code: `import { unsafeCSS } from "lit"; export default unsafeCSS(${JSON.stringify(buildStyles(id))});`,
      moduleType: "js",
    }),
  },
};

/** Spread these into a build's options. */
export const browserOptions = {
  platform: "browser",
  plugins: [builtInLists, litStyles],
  // What one game loads lazily, another holds from the start.
  checks: { ineffectiveDynamicImport: false },
  moduleTypes: { ".txt": "text" },
  transform: { target: Object.entries(FLOOR).map(([browser, version]) => browser + version.join(".")) },
} satisfies InputOptions;
