// What every browser build shares.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { InputOptions, Plugin } from "rolldown";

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

/** Spread these into a build's options. */
export const browserOptions = {
  platform: "browser",
  plugins: [builtInLists],
  moduleTypes: { ".txt": "text" },
  transform: { target: "es2023" },
} satisfies InputOptions;
