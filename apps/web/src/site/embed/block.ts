// The block of HTML that needs no hosting. It holds the game's script and its list.
import { type GameKind, GAMES } from "@wordnook/core/games";
import { BuiltInLists, type GameRequest, type ListFailure, readOwnList } from "@wordnook/core/lists";
import type { Language } from "@wordnook/core/locales";
import { type Files, lazily, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { NO_READING_OPTIONS } from "../form/values.ts";
import type { Attributes } from "../game.ts";
import { elementHtml, inlineScriptHtml, listHtml } from "./snippet.ts";

/** The long part of the block. It is the same for every list and option. */
export function loadBlockScript(game: GameKind, language: Language): Effect.Effect<string, LoadFailed> {
  return lazily(async () => {
    const response = await fetch(`inline/${GAMES[game].tag}.${language}.js`);
    if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
    return inlineScriptHtml(await response.text());
  });
}

/** The element with its list. The script reads no tables, so the user's own list is read here and given as JSON. */
export const blockElement = Effect.fnUntraced(function* (
  game: GameKind,
  attributes: Attributes,
  request: GameRequest,
): Effect.fn.Return<string, ListFailure, Files | BuiltInLists> {
  if (request.words !== undefined) {
    const { entries, listLang } = yield* readOwnList(GAMES[game].list, request);
    const words = JSON.stringify(entries.map(({ text, clue }) => (clue ? { text, clue } : text)));
    return elementHtml(game, { ...attributes, ...NO_READING_OPTIONS, words, "list-lang": listLang });
  }
  const name = String(attributes.list);
  // The script holds the capitals itself.
  const list = name === "capitals" ? undefined : yield* (yield* BuiltInLists).read(name, request.language);
  return (list ? `${listHtml(`${request.language}/${name}`, list)}\n` : "") + elementHtml(game, attributes);
});
