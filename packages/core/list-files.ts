// The built-in lists as the files in a data folder, for the terminal and for the builds that bundle them. It stands
// beside `src`, which knows no platform.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { parseBuiltInList } from "./src/lists/built-in.ts";
import type { BuiltInLists } from "./src/lists/built-in.ts";
import type { Language } from "./src/locales/language.ts";
import { LoadFailed } from "./src/services/files.ts";

export function listsInFolder(data: string): BuiltInLists["Service"] {
  const folderOf = (language: Language): string => join(data, language === "en" ? "" : language);
  const namesOf = (language: Language): string[] =>
    readdirSync(folderOf(language)).flatMap((file) => /^(.+)\.txt$/.exec(file)?.[1] ?? []);
  const textOf = (name: string, language: Language): string =>
    readFileSync(join(folderOf(language), `${name}.txt`), "utf8");
  const attempt = <Value>(read: () => Value): Effect.Effect<Value, LoadFailed> =>
    Effect.try({ try: read, catch: (cause) => new LoadFailed({ detail: String(cause) }) });
  return {
    catalogue: (language) =>
      attempt(() =>
        namesOf(language).map((name) => {
          const { title, shelf, words } = parseBuiltInList(name, language, textOf(name, language));
          return { name, title, shelf, words };
        }),
      ),
    read: (name, language) => attempt(() => (namesOf(language).includes(name) ? textOf(name, language) : undefined)),
  };
}
