// An element's script imports nothing, so it plays when copied alone. What it loads later is built apart, with a copy
// of the little that the two share: a part that imported the script would load it again if a page added `?v=2`.
import { createRequire } from "node:module";
import { join } from "node:path";
import { ALL_GAMES } from "@wordnook/core/games";
import { build, type Plugin } from "rolldown";
import { writeDeclarations } from "./declarations.ts";
import { browserOptions, moduleName, SMALL } from "./plugins.ts";
import { buildSelfContained } from "./self-contained.ts";

const SOURCE = join(import.meta.dirname, "..", "src");

/**
 * A server may import the script, and has no `HTMLElement` for Lit's class to extend. Lit's own stand-in would add
 * globals to every page, and a twentieth to the download.
 */
const BASE_CLASS_ON_SERVERS = "const { HTMLElement = Object } = globalThis;";

/** The build of lit-html that its package offers to Node is the browser's, but also loads where there is no document. */
const litHtmlForServersToo: Plugin = {
  name: "lit-html-for-servers-too",
  resolveId: { filter: { id: /^lit-html/ }, handler: (source, importer) => createRequire(importer!).resolve(source) },
};

export async function buildElements(dist: string): Promise<void> {
  const parts: Record<string, string> = {};
  for (const { kind, tag } of ALL_GAMES) {
    const input = join(SOURCE, "games", kind, "define.ts");
    await build({
      ...browserOptions,
      input,
      plugins: [leaveToParts(parts), litHtmlForServersToo, ...browserOptions.plugins],
      output: { ...SMALL, file: join(dist, `${tag}.js`), codeSplitting: false, intro: BASE_CLASS_ON_SERVERS },
    });
    await buildSelfContained(dist, tag, input);
  }
  await build({
    ...browserOptions,
    input: parts,
    output: { ...SMALL, dir: join(dist, "parts"), chunkFileNames: "shared-[hash].js" },
  });
  writeDeclarations(dist);
}

/** Points each `import()` at a file in `parts/`, and notes in `parts` which module that is to be built from. */
function leaveToParts(parts: Record<string, string>): Plugin {
  return {
    name: "leave-to-parts",
    async resolveDynamicImport(source, importer) {
      const { id } = (await this.resolve(source, importer))!;
      parts[moduleName(id)] = id.startsWith("\0") ? source : id;
      return { id: `./parts/${moduleName(id)}.js`, external: true };
    },
  };
}
