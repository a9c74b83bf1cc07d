// Lets a bundle hold the built-in lists, each as a part that loads when it is chosen.
import { join } from "node:path";
import * as Effect from "effect/Effect";
import type { Plugin } from "rolldown";
import { listsInFolder } from "./list-files.ts";
import { languageOf } from "./src/locales/language.ts";

const PREFIX = "wordnook:lists/";
const lists = listsInFolder(join(import.meta.dirname, "data"));

/** Gives `wordnook:lists/LANGUAGE`, which is an index, and `wordnook:lists/LANGUAGE/NAME`, which is a list's text. */
export const builtInListsPlugin = {
  name: "built-in-lists",
  resolveId: (id: string) => (id.startsWith(PREFIX) ? `\0lists-${id.slice(PREFIX.length).replace("/", "-")}` : null),
  load(id: string) {
    const [, tag = "", name] = /^\0lists-(\w+)(?:-(.+))?$/.exec(id) ?? [];
    const language = languageOf(tag);
    if (!language) return null;
    if (name) return `export default ${JSON.stringify(Effect.runSync(lists.read(name, language)))}`;
    const catalogue = Effect.runSync(lists.catalogue(language));
    const loaders = catalogue.map((list) => `["${list.name}", () => import("${PREFIX}${language}/${list.name}")]`);
    return `export const catalogue = ${JSON.stringify(catalogue)}; export const loaders = new Map([${loaders.join()}]);`;
  },
} satisfies Plugin;
