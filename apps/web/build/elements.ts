// An element's script imports nothing, so it plays when copied alone. What it loads later is built apart, with a copy
// of the little that the two share: a part that imported the script would load it again if a page added `?v=2`.
import { join } from "node:path";
import { ALL_GAMES } from "@wordnook/core/games";
import { build, type OutputOptions, type Plugin } from "rolldown";
import { writeDeclarations } from "./declarations.ts";
import { browserOptions } from "./plugins.ts";

const SOURCE = join(import.meta.dirname, "..", "src");
/** The parsers that the list reader loads when it needs them, and the built-in lists. */
const TABLE_READERS = /^\.\/(formats\/|json-fault)|^wordnook:lists/;

/** Lit touches these two as it loads, and a server has neither. */
const SERVER_SAFE = "const { HTMLElement = Object, document = { createTreeWalker() {} } } = globalThis;";

const small = { minify: true, comments: false, generatedCode: { symbols: false } } satisfies OutputOptions;

export async function buildElements(dist: string): Promise<void> {
  const parts: Record<string, string> = {};
  for (const { kind, tag } of ALL_GAMES) {
    const input = join(SOURCE, "games", kind, "define.ts");
    await build({
      ...browserOptions,
      input,
      plugins: [leaveToParts(parts), ...browserOptions.plugins],
      output: { ...small, file: join(dist, `${tag}.js`), codeSplitting: false, intro: SERVER_SAFE },
    });
    await build({
      ...browserOptions,
      input: HANDOUT,
      plugins: [handoutOf(input), withoutTableReaders, ...browserOptions.plugins],
      output: {
        ...small,
        file: join(dist, "offline", `${tag}.js`),
        format: "iife",
        name: "wordnook",
        codeSplitting: false,
      },
    });
  }
  await build({
    ...browserOptions,
    input: parts,
    output: { ...small, dir: join(dist, "parts"), chunkFileNames: "shared-[hash].js" },
  });
  writeDeclarations(dist);
}

/** Points each `import()` at a file in `parts/`, and notes in `parts` which module that is to be built from. */
function leaveToParts(parts: Record<string, string>): Plugin {
  return {
    name: "leave-to-parts",
    async resolveDynamicImport(source, importer) {
      const { id } = (await this.resolve(source, importer))!;
      const name = id.startsWith("\0") ? id.slice(1) : partName(id);
      parts[name] = id.startsWith("\0") ? source : id;
      return { id: `./parts/${name}.js`, external: true };
    },
  };
}

/** A module's path below its package's `src` or `data`, such as `games-salad-schema`. */
function partName(file: string): string {
  return file.replace(/^.*[/\\](src|data)[/\\]|\.\w+$/g, "").replace(/[/\\]/g, "-");
}

const HANDOUT = "\0handout";

/** The entry of a self-contained page's script: the page's own behaviour, and then its element. */
function handoutOf(element: string): Plugin {
  const [page, game] = [join(SOURCE, "handout", "main.ts"), element].map((file) => JSON.stringify(file));
  return {
    name: "handout",
    resolveId: (id) => (id === HANDOUT ? id : null),
    load: (id) => (id === HANDOUT ? `import ${page}; export * from ${game};` : null),
  };
}

/** A self-contained page gets its puzzle from a code, and reads no table. */
const withoutTableReaders: Plugin = {
  name: "without-table-readers",
  resolveDynamicImport: (source) => (TABLE_READERS.test(source) ? "\0left-out" : null),
  load: (id) => (id === "\0left-out" ? 'throw new Error("This file reads no tables");' : null),
};
