// From the form's values to an element's attributes.
import { optionsOfGame } from "@wordnook/core/engine";
import { type GameKind, gameOf, GAMES } from "@wordnook/core/games";
import { LIST_OPTIONS, PHRASE_OPTIONS, READING_OPTIONS } from "@wordnook/core/lists";
import { type Language, LANGUAGES } from "@wordnook/core/locales";
import { flagOf, freeText, offeredIn, oneOf, type OptionTable, rowsWhere, toggle } from "@wordnook/core/options";
import { THEMES } from "../element.ts";
import { gameIn, ON, type Values } from "../form/choices.ts";
import { readingOptions, typedOptions } from "../form/values.ts";
import type { Attributes } from "../game.ts";

/** All that the element takes, but for the choice and the reading of its list, and a past day's puzzle. */
export function elementRows(game: GameKind, language: Language): OptionTable {
  const elsewhere = { ...LIST_OPTIONS, ...READING_OPTIONS, ...PHRASE_OPTIONS };
  return {
    heading: freeText(),
    ...rowsWhere(offeredIn("element", optionsOfGame(gameOf(game))), (_, key) => !(key in elsewhere || key === "day")),
    theme: oneOf(THEMES, { default: "auto" }),
    lang: oneOf(LANGUAGES, { default: language }),
    storageKey: toggle(),
  };
}

/** What the element does anyway is left out. `example` stands in for a list of one's own that is still empty. */
export function attributesOf(values: Values, language: Language, example: string): Attributes {
  const game = gameIn(values);
  const rows = elementRows(game, language);
  const changed = rowsWhere(rows, (row, key) => values[flagOf(key)]?.trim() !== row.default);
  const ownList = { words: values.words?.trim() ? values.words : example, ...readingOptions(values, false) };
  return {
    ...(values.source === "own" ? ownList : typedOptions(LIST_OPTIONS, values)),
    // The page around the game may be in another language, so this is always said.
    lang: language,
    ...typedOptions(changed, values),
    "storage-key": values["storage-key"] === ON && GAMES[game].tag,
  };
}
