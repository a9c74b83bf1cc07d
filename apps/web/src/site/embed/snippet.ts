// The HTML that puts a game on a page, in each of three ways.
import { type GameKind, GAMES } from "@wordnook/core/games";
import { escaped } from "@wordnook/core/text";
import { ELEMENTS } from "../../games/index.ts";
import { ON } from "../form/choices.ts";
import { type Attributes, presentIn } from "../game.ts";

/** Loads the game's script from a folder that holds the site's files. */
export function scriptSnippet(game: GameKind, attributes: Attributes, folder: string): string {
  const source = `${folder}${GAMES[game].tag}.js`;
  return `<script type="module" src="${inAscii(source)}"></script>\n${elementHtml(game, attributes)}`;
}

/** Shows the site's page for the game alone. `title` names the frame for screen readers. */
export function frameSnippet(game: GameKind, attributes: Attributes, page: string, title: string): string {
  const query = new URLSearchParams(presentIn(attributes).map(([name, value]) => [name, value || ON]));
  const style = `width: 100%; height: ${ELEMENTS[game].height}px; border: 0`;
  const source = `${page}#/frame/${game}?${query.toString()}`;
  return `<iframe src="${inAscii(source)}" title="${inAscii(title)}" style="${style}" allow="clipboard-write"></iframe>`;
}

/**
 * The box inside reserves the game's height, so that the page does not jump when the script arrives. A `display` on
 * the element itself would do that too, but would defeat `hidden`.
 */
export function elementHtml(game: GameKind, attributes: Attributes): string {
  const { tag } = GAMES[game];
  const style = `min-height: ${ELEMENTS[game].height}px`;
  const written = presentIn({ ...attributes, style }).map(([name, value]) =>
    value ? `${name}="${inAscii(value)}"` : name,
  );
  return `<${tag} ${written.join(" ")}><span style="display: block; ${style}"></span></${tag}>`;
}

/** A built-in list's file, where an inline script looks for it. `path` is its language and name, as in `de/animals`. */
export function listHtml(path: string, text: string): string {
  return `<template data-wordnook-list="${inAscii(path)}">${inAscii(text)}</template>`;
}

/** The script stands in a string without `<` and `&`, which WordPress and other editors would rewrite as HTML. */
export function inlineScriptHtml(script: string): string {
  const literal = JSON.stringify(script).replace(/[<&]|[^ -~]/g, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code}`;
  });
  return `<script>document.head.append(Object.assign(document.createElement("script"), { text: ${literal} }))</script>`;
}

/** Only printable ASCII survives every page's charset, and every editor's rewriting of line ends and tabs. */
function inAscii(text: string): string {
  return text.replace(/[ -~]+|./gsu, (part) => (/^[ -~]/.test(part) ? escaped(part) : `&#${part.codePointAt(0)};`));
}
