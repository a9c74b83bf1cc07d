// The games' elements, as the views use them.
import type { Round } from "@wordnook/core/engine";
import { ALL_GAMES, type AnyGame, GAME_KINDS, type GameKind, GAMES } from "@wordnook/core/games";
import { lower } from "@wordnook/core/text";
import { noChange, type TemplateResult } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import { html, unsafeStatic } from "lit/static-html.js";
import { ELEMENTS } from "../games/index.ts";
import { PAGE_HOOKS, type PageHooks, SAVED_ROUND } from "../platform/page-hooks.ts";
import { builtInList, choicesOf, type Values } from "./form/choices.ts";
import type { Texts } from "./messages.ts";
import { preference } from "./preferences.ts";
import { STORAGE_KEY, type Visit } from "./visit.ts";

/** By name. `true` is an attribute without a value; `false`, `undefined` and an empty text are none. */
export type Attributes = Readonly<Record<string, string | boolean | undefined>>;

export async function defineGame(game: GameKind): Promise<void> {
  await ELEMENTS[game].define();
}

/** What an element is given before it enters the page. */
interface Start {
  /** A saved game to continue, before any that the attributes ask for. */
  readonly round?: Round<AnyGame> | undefined;
  readonly hooks?: PageHooks;
}

export function drawGame(game: GameKind, attributes: Attributes, start: Start = {}): TemplateResult {
  const tag = unsafeStatic(GAMES[game].tag);
  return html`<${tag} ${spread(attributes, start)}></${tag}>`;
}

/** For `game-start`. Gives a game that is played by typing the focus, unless the player is using some other control. */
export function offerKeys({ target }: Event): void {
  const game = target as HTMLElement;
  const isTyped = GAME_KINDS.some((kind) => ELEMENTS[kind].isTyped && GAMES[kind].tag === game.localName);
  if (isTyped && document.activeElement?.matches("body, main")) game.focus({ preventScroll: true });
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
  game.focus();
  game.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
}

export function presentIn(attributes: Attributes): [name: string, value: string][] {
  return Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, value === true ? "" : value]] : []));
}

/** Lit can bind only attributes whose names stand in the template. */
const spread = directive(
  class extends Directive {
    #before = new Map<string, string>();

    render(_attributes: Attributes, _start: Start): unknown {
      return noChange;
    }

    override update({ element }: ElementPart, [attributes, { round, hooks }]: [Attributes, Start]): unknown {
      if (this.#before.size === 0) Object.assign(element, { [SAVED_ROUND]: round, [PAGE_HOOKS]: hooks });
      const now = new Map(presentIn(attributes));
      for (const name of this.#before.keys()) if (!now.has(name)) element.removeAttribute(name);
      for (const [name, value] of now) if (this.#before.get(name) !== value) element.setAttribute(name, value);
      this.#before = now;
      return noChange;
    }
  },
);

/** Those in the address, else those last chosen. A value that is not on offer gives way to the default. */
export function optionsOf(game: GameKind, query: URLSearchParams, texts: Texts): Values {
  const names = Object.keys(ELEMENTS[game].firstOptions);
  const given = names.some((name) => query.has(name)) ? query : new URLSearchParams(preference(game));
  const valueOf = (name: string): string | undefined => (given.has(name) ? lower(given.get(name)!) : undefined);
  const valid = names.filter((name) => Object.hasOwn(choicesOf(name, texts), valueOf(name) ?? "?"));
  const implied = given.get("region") ? { list: "capitals" } : {};
  return {
    ...ELEMENTS[game].firstOptions,
    ...implied,
    ...Object.fromEntries(valid.map((name) => [name, valueOf(name)])),
  };
}

/** For a game that counts in the scores. */
export function scored({ language, theme }: Visit, options: Values): Attributes {
  return { ...options, ...builtInList(options), lang: language, theme: theme(), "storage-key": STORAGE_KEY };
}
