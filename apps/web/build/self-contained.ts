// The classic scripts that stand inside a page and load nothing. Each holds only the parts that its page can need.
import { join } from "node:path";
import { type Language, LANGUAGES } from "@wordnook/core/locales";
import { build, type Plugin } from "rolldown";
import { browserOptions, moduleName, SMALL } from "./plugins.ts";

const HANDOUT = join(import.meta.dirname, "..", "src", "handout", "main.ts");

/** A one-file game gets its puzzles from codes, so it reads no list and makes no puzzle. */
function isInHandout(part: string): boolean {
  return /(^|-)messages-/.test(part) || !/^(lists-|text-rude)/.test(part);
}

/** A pasted block plays in one language, on the default list, the capitals or a JSON array. */
function isInBlock(language: Language): (part: string) => boolean {
  const own = new RegExp(`-${language}(-capitals|-words)?$`);
  return (part) => own.test(part) || /^(atlas-atlas$|text-)/.test(part);
}

/** `element` is the module that defines the game's element. */
export async function buildSelfContained(dist: string, tag: string, element: string): Promise<void> {
  await Promise.all([
    buildScript(join(dist, "offline", `${tag}.js`), [HANDOUT, element], isInHandout),
    ...LANGUAGES.map((language) =>
      buildScript(join(dist, "inline", `${tag}.${language}.js`), [element], isInBlock(language)),
    ),
  ]);
}

async function buildScript(file: string, modules: string[], holds: (part: string) => boolean): Promise<void> {
  const entry = "\0entry";
  const leftOut = "\0left-out";
  const sources: Partial<Record<string, string>> = {
    [entry]: modules.map((module) => `export * from ${JSON.stringify(module)};`).join("\n"),
    [leftOut]: 'throw new Error("This script does not hold that part");',
  };
  const selfContained: Plugin = {
    name: "self-contained",
    resolveId: { filter: { id: /^\0/ }, handler: (id) => (id === entry ? id : null) },
    async resolveDynamicImport(source, importer) {
      const resolved = (await this.resolve(source, importer))!;
      return holds(moduleName(resolved.id)) ? resolved : leftOut;
    },
    load: { filter: { id: /^\0/ }, handler: (id) => sources[id] },
  };
  await build({
    ...browserOptions,
    input: entry,
    plugins: [selfContained, ...browserOptions.plugins],
    output: { ...SMALL, file, format: "iife", name: "wordnook", codeSplitting: false },
  });
}
