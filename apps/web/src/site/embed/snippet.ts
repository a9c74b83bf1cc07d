// From the form's values to an element's attributes, and to the lines that put it on a page.
import { optionsOfGame } from "@wordnook/core/engine";
import { type GameKind, gameOf, GAMES } from "@wordnook/core/games";
import { LIST_OPTIONS, PHRASE_OPTIONS, READING_OPTIONS } from "@wordnook/core/lists";
import { LANGUAGES } from "@wordnook/core/locales";
import { offeredIn, oneOf, type OptionTable, rowsWhere, toggle } from "@wordnook/core/options";
import { escaped } from "@wordnook/core/text";
import { ELEMENTS } from "../../games/index.ts";
import { builtInList, gameIn, ON, type Values } from "../form/choices.ts";
import type {} from "../form/options.ts";
import { readingOptions, typedOptions, USUAL } from "../form/values.ts";
import { type Attributes, presentIn } from "../game.ts";
import { THEMES } from "../visit.ts";

/** What a page decides, whatever the game. */
const PAGE_ROWS = {
  lang: oneOf(LANGUAGES, { tier: "main" }),
  theme: oneOf(THEMES, { tier: "main" }),
  storageKey: toggle({ tier: "main" }),
};

/** All that the element takes, but for the choice and the reading of its list. */
export function elementRows(game: GameKind): OptionTable {
  const ofList = { ...LIST_OPTIONS, ...READING_OPTIONS, ...PHRASE_OPTIONS };
  return {
    ...rowsWhere(offeredIn("element", optionsOfGame(gameOf(game))), (_, key) => !(key in ofList)),
    ...PAGE_ROWS,
  };
}

/** What the element does anyway is left out. `example` stands in for an own list that is still empty. */
export function attributesOf(values: Values, example: string): Attributes {
  const game = gameIn(values);
  const options = Object.entries(typedOptions(elementRows(game), values)).filter(
    ([name, value]) => value !== USUAL[name],
  );
  return {
    ...(values.source === "own" ? ownList(values, example) : builtInList(values)),
    ...Object.fromEntries(options),
    ...(values.daily === ON && { seed: undefined }),
    "storage-key": values["storage-key"] === ON && GAMES[game].tag,
  };
}

/** An element does not know that the form asked for one entry a line, so it is told to keep phrases. */
function ownList(values: Values, example: string): Attributes {
  const words = values.words?.trim() ? values.words : example;
  const { "one-a-line": _, ...reading } = readingOptions(values, false);
  const hasPhrases = /[\n\r]/.test(words.trim()) && /\S[^\S\n\r\t]+\S/.test(words);
  const isParted = GAMES[gameIn(values)].list.partsAtSpaces;
  return { words, ...(isParted && hasPhrases && !reading["no-phrases"] && { phrases: true }), ...reading };
}

/**
 * The box inside reserves the game's height, so that the page does not jump when the script arrives. A `display` on
 * the element itself would do that too, but would defeat `hidden`.
 */
export function snippetOf(game: GameKind, attributes: Attributes, folder: string): string {
  const { tag } = GAMES[game];
  const style = `min-height: ${ELEMENTS[game].height}px`;
  const written = presentIn({ ...attributes, style }).map(([name, value]) =>
    value ? `${name}=${quoted(value)}` : name,
  );
  const script = `<script type="module" src=${quoted(`${folder}${tag}.js`)}></script>`;
  return `${script}\n<${tag} ${written.join(" ")}><span style="display: block; ${style}"></span></${tag}>`;
}

/** Only printable ASCII survives every page's charset, and every editor's rewriting of line ends and tabs. */
function quoted(value: string): string {
  return `"${value.replace(/[ -~]+|./gsu, (part) => (/^[ -~]/.test(part) ? escaped(part) : `&#${part.codePointAt(0)};`))}"`;
}
