// What every browser build shares.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { transform } from "lightningcss";
import type { InputOptions, Plugin } from "rolldown";
import { rewrite } from "./syntax.ts";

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

/** A minifier takes Lit's templates for plain text, and leaves them alone. */
const smallTemplates: Plugin = {
  name: "small-templates",
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: /from "lit/ },
    handler: (code, id) =>
      rewrite(code, ({ tag, quasi }) => {
        const minify = MINIFIERS[tag?.name ?? ""];
        if (!minify || !quasi) return undefined;
        const texts = minify(
          quasi.quasis.map(({ value }) => value.raw),
          id,
        );
        return quasi.quasis.map(({ start, value: { raw } }, index) => {
          const from = code.indexOf(raw, start);
          return { start: from, end: from + raw.length, text: texts[index]! };
        });
      }),
  },
};

/** Each takes the texts between a template's expressions. */
const MINIFIERS: Readonly<Record<string, (texts: readonly string[], file: string) => string[]>> = {
  css: (texts, filename) => {
    const [sheet = ""] = texts;
    const isWholeSheet = texts.length === 1 && sheet.includes("{") && !sheet.includes("\\");
    if (isWholeSheet) return [transform({ filename, code: Buffer.from(sheet), minify: true }).code.toString()];
    return texts.map((text) =>
      text
        .replace(/\/\*.*?\*\//gs, "")
        .replace(/\s+/g, " ")
        .replace(/ ?([{};,]) ?|(:) /g, "$1$2"),
    );
  },
  html: collapse,
  svg: collapse,
};

/** A line break and its indentation mean one space, so a template must not rely on them in a `pre` or `textarea`. */
function collapse(texts: readonly string[]): string[] {
  return texts.map((text) => text.replace(/\s*\n\s*/g, " "));
}

/** Spread these into a build's options. */
export const browserOptions = {
  platform: "browser",
  plugins: [builtInLists, smallTemplates],
  moduleTypes: { ".txt": "text" },
  transform: { target: "es2023" },
} satisfies InputOptions;
