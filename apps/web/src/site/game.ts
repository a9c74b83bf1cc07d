// The games' elements, as the pages use them.
import { optionsOfGame } from "@wordnook/core/engine";
import { ALL_GAMES, GAME_KINDS, type GameKind, gameOf, GAMES } from "@wordnook/core/games";
import { lower } from "@wordnook/core/text";
import { noChange, nothing, type TemplateResult } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import { html, unsafeStatic } from "lit/static-html.js";
import { ELEMENTS } from "../games/index.ts";
import { PAGE_HOOKS, type PageHooks } from "../platform/page-hooks.ts";
import type { Appearance } from "./element.ts";
import { type Choices, choicesOf, CUSTOM, MASK, type Values } from "./form/choices.ts";
import type { Texts } from "./messages.ts";
import { preference } from "./preferences.ts";
import { STORAGE_KEY } from "./runtime.ts";

/** By name. `true` is an attribute without a value; `false`, `undefined` and an empty text are none. */
export type Attributes = Readonly<Record<string, string | boolean | undefined>>;

export async function defineGame(game: GameKind): Promise<void> {
  await ELEMENTS[game].define();
}

export function drawGame(
  game: GameKind,
  attributes: Attributes,
  hooks: PageHooks = {},
  content: unknown = nothing,
): TemplateResult {
  const tag = unsafeStatic(GAMES[game].tag);
  return html`<${tag} ${configure(attributes, hooks)}>${content}</${tag}>`;
}

/** For `game-start`. Gives a game that is played by typing the focus, unless the player is using some other control. */
export function offerKeys({ target }: Event): void {
  const game = target as HTMLElement;
  const isTyped = GAME_KINDS.some((kind) => ELEMENTS[kind].isTyped && GAMES[kind].tag === game.localName);
  if (isTyped && document.activeElement?.matches("body, main")) placeToType(game).focus({ preventScroll: true });
}

/** The element by itself would give the focus to its first button, which may stand above the puzzle. */
function placeToType(game: HTMLElement): HTMLElement {
  return game.shadowRoot?.querySelector(".home") ?? game;
}

export const ANY_GAME = ALL_GAMES.map(({ tag }) => tag).join();

/** For `keydown`. A letter that no field wants goes to the page's first game, so that nobody has to click it first. */
export function passLetterOn(event: KeyboardEvent): void {
  const { key, ctrlKey, altKey, metaKey } = event;
  const isTaken = (event.target as Element).closest(
    `${ANY_GAME}, input:not([type=radio], [type=checkbox]), textarea, select:not(.sidebar select), dialog`,
  );
  const game = document.querySelector<HTMLElement>(`:is(.table, .spread, .projectable) :is(${ANY_GAME})`);
  if (!game || isTaken || ctrlKey || altKey || metaKey || !/^\p{L}$/u.test(key)) return;
  event.preventDefault();
  placeToType(game).focus();
  game.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
}

export function presentIn(attributes: Attributes): [name: string, value: string][] {
  return Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, value === true ? "" : value]] : []));
}

/** Gives a game's element its attributes and hooks. Lit itself binds only attributes whose names stand in the template. */
export const configure = directive(
  class extends Directive {
    #before = new Map<string, string>();

    render(_attributes: Attributes, _hooks: PageHooks): unknown {
      return noChange;
    }

    override update({ element }: ElementPart, [attributes, hooks]: [Attributes, PageHooks]): unknown {
      Object.assign(element, { [PAGE_HOOKS]: hooks });
      const now = new Map(presentIn(attributes));
      for (const name of this.#before.keys()) if (!now.has(name)) element.removeAttribute(name);
      for (const [name, value] of now) if (this.#before.get(name) !== value) element.setAttribute(name, value);
      this.#before = now;
      return noChange;
    }
  },
);

/** The values that a play page offers for an option: those with a name, and none of the user's own. */
export function playChoices(name: string, texts: Texts): Choices {
  const named = Object.entries(choicesOf(name, texts)).filter(([value]) => value !== CUSTOM && value !== MASK);
  return { ...(name === "directions" && { "": texts.site.play.byLevel }), ...Object.fromEntries(named) };
}

/** Those in the address, else those last chosen. A value that is not on offer gives way to the default. */
export function optionsOf(game: GameKind, query: URLSearchParams, texts: Texts): Values {
  const { offered, firstLevel } = ELEMENTS[game];
  const names = ["level", "list", "region", ...offered];
  const given = names.some((name) => query.has(name)) ? query : new URLSearchParams(preference(game));
  const rows = optionsOfGame(gameOf(game));
  const first: Values = { level: firstLevel, list: given.get("region") ? "capitals" : GAMES[game].list.defaultList };
  const valueOf = (name: string): string | undefined => {
    const value = lower(given.get(name) ?? "");
    return value && Object.hasOwn(playChoices(name, texts), value) ? value : (first[name] ?? rows[name]?.default);
  };
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}

/** For a game that counts in the scores. */
export function scored({ language, theme }: Appearance, attributes: Attributes): Attributes {
  const region = attributes.list === "capitals" && attributes.region;
  return { ...attributes, region, lang: language, theme, "storage-key": STORAGE_KEY };
}
