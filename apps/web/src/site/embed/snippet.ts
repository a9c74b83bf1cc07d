import { escaped } from "@wordnook/core/print/markup";
import type { GameKind } from "@wordnook/core/words/entry";
import { HEIGHTS } from "../../browser/heights.ts";
import { builtInList, type Name, ON, type Values } from "../form/choices.ts";
import { type Attributes, presentIn } from "../game.ts";
import { TAGS } from "../tags.ts";

/** What the elements do anyway is left out of a snippet. */
export const ELEMENT_DEFAULTS: Values = { level: "normal", picture: "gallows", theme: "auto" };

const TEXTS: Readonly<Record<GameKind, readonly Name[]>> = {
  hangman: ["level", "picture", "time-limit", "lang", "theme"],
  salad: ["level", "size", "shape", "directions", "pick", "message", "time-limit", "lang", "theme"],
};
const SWITCHES: Readonly<Record<GameKind, readonly Name[]>> = {
  hangman: ["daily", "strict-accents"],
  salad: ["daily", "phrases", "clues", "lowercase"],
};

/** `example` stands in for an own list that is still empty. */
export function attributesOf(game: GameKind, values: Values, example: string): Attributes {
  const texts = TEXTS[game].filter((name) => values[name] !== ELEMENT_DEFAULTS[name]);
  return {
    ...(values.source === "own" ? { words: values.words?.trim() ? values.words : example } : builtInList(values)),
    ...Object.fromEntries(texts.map((name) => [name, values[name]?.trim()])),
    ...Object.fromEntries(SWITCHES[game].map((name) => [name, values[name] === ON])),
    seed: values.daily !== ON && values.seed?.trim(),
    "storage-key": values["storage-key"] === ON && TAGS[game],
  };
}

/** The style reserves the game's height, so that the page does not jump when the script arrives. */
export function snippetOf(game: GameKind, attributes: Attributes, folder: string): string {
  const tag = TAGS[game];
  const style = `display: block; min-height: ${HEIGHTS[game]}px`;
  const written = presentIn({ ...attributes, style }).map(([name, value]) =>
    value ? `${name}=${quoted(value)}` : name,
  );
  const script = folder.trim().replace(/\/?$/, "/") + `${tag}.js`;
  return `<script type="module" src=${quoted(script)}></script>\n<${tag} ${written.join(" ")}></${tag}>`;
}

/** Line ends and tabs part a list's entries, and editors of web pages tend to rewrite bare ones. */
function quoted(value: string): string {
  return `"${value
    .split(/([\n\t])/)
    .map((part) => (part === "\n" || part === "\t" ? `&#${part.charCodeAt(0)};` : escaped(part)))
    .join("")}"`;
}
