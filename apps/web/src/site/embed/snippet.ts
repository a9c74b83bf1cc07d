import { type GameKind, GAMES } from "@wordnook/core/games";
import { escaped } from "@wordnook/core/text";
import { ELEMENTS } from "../../games/index.ts";
import { builtInList, columnFor, type Name, ON, type Values } from "../form/choices.ts";
import { type Attributes, presentIn } from "../game.ts";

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
    ...(values.source === "own"
      ? { words: values.words?.trim() ? values.words : example, column: columnFor(values.words) }
      : builtInList(values)),
    ...Object.fromEntries(texts.map((name) => [name, values[name]?.trim()])),
    ...Object.fromEntries(SWITCHES[game].map((name) => [name, values[name] === ON])),
    seed: values.daily !== ON && values.seed?.trim(),
    "storage-key": values["storage-key"] === ON && GAMES[game].tag,
  };
}

/** The style reserves the game's height, so that the page does not jump when the script arrives. */
export function snippetOf(game: GameKind, attributes: Attributes, address: string): string {
  const tag = GAMES[game].tag;
  const style = `display: block; min-height: ${ELEMENTS[game].height}px`;
  const written = presentIn({ ...attributes, style }).map(([name, value]) =>
    value ? `${name}=${quoted(value)}` : name,
  );
  const script = `${folderOf(address)}${tag}.js`;
  return `<script type="module" src=${quoted(script)}></script>\n<${tag} ${written.join(" ")}></${tag}>`;
}

/** People also type an address without its `https://`, or with a script's name at its end. */
function folderOf(address: string): string {
  const folder = address.trim().replace(/[^/]*\.js$/, "");
  const scheme = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(folder) ? "https://" : "";
  return scheme + folder.replace(/(?<=[^/])$/, "/");
}

/** Line ends and tabs part a list's entries, and editors of web pages tend to rewrite bare ones. */
function quoted(value: string): string {
  return `"${value
    .split(/([\n\t])/)
    .map((part) => (part === "\n" || part === "\t" ? `&#${part.charCodeAt(0)};` : escaped(part)))
    .join("")}"`;
}
