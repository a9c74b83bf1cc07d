import { loadCatalogue } from "@wordnook/core/lists";
import type { TypedOptions } from "@wordnook/core/options";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { asTable } from "../terminal/columns.ts";

/** Prints the built-in lists, shelf by shelf. */
export const lists = Effect.fnUntraced(function* (
  { language, messages: { common, cli } }: App,
  options: TypedOptions,
): Effect.fn.Return<void, Failure, Services> {
  const all = yield* loadCatalogue(language);
  if (options.json) {
    return yield* print([JSON.stringify({ lists: all.map(({ name, title, words }) => ({ name, title, words })) })]);
  }
  const table = asTable(all.map(({ name, title, words }) => [`  ${name}`, title, String(words).padStart(3)]));
  const shelved = all.flatMap(({ shelf }, index) => [
    ...(shelf === all[index - 1]?.shelf ? [] : ["", common.shelves[shelf]]),
    table[index]!,
  ]);
  yield* print([...shelved.slice(1), "", cli.lists.howToUse]);
});
