// What every browser build shares.
import { builtInListsPlugin } from "@wordnook/core/build-lists";
import { bundle } from "lightningcss";
import type { InputOptions, OutputOptions, Plugin } from "rolldown";

/** The oldest browsers that Wordnook runs in, as major and minor version. */
export const FLOOR = { safari: [16, 4], chrome: [111, 0], firefox: [125, 0] } as const;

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

/** A module's path below its package's `src` or `data`, such as `games-salad-schema`, or a virtual module's name. */
export function moduleName(id: string): string {
  return id.replace(/^\0|^.*[/\\](src|data|node_modules)[/\\]|\.\w+$/g, "").replace(/[/\\]/g, "-");
}

export const SMALL = { minify: true, comments: false, generatedCode: { symbols: false } } satisfies OutputOptions;

/** Spread these into a build's options. */
export const browserOptions = {
  platform: "browser",
  plugins: [builtInListsPlugin, litStyles],
  // What one game loads lazily, another holds from the start.
  checks: { ineffectiveDynamicImport: false },
  moduleTypes: { ".txt": "text" },
  transform: { target: Object.entries(FLOOR).map(([browser, version]) => browser + version.join(".")) },
} satisfies InputOptions;
