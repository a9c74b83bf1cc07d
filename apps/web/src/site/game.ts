// The two elements, as the views use them.
import type { Round } from "@wordnook/core/engine";
import { type AnyGame, type GameKind, GAMES } from "@wordnook/core/games";
import { noChange, type TemplateResult } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import { html, unsafeStatic } from "lit/static-html.js";
import { ELEMENTS } from "../games/index.ts";
import { SAVED_ROUND } from "../platform/saved-round.ts";

/** By name. `true` is an attribute without a value; `false`, `undefined` and an empty text are none. */
export type Attributes = Readonly<Record<string, string | boolean | undefined>>;

export async function defineGame(game: GameKind): Promise<void> {
  await ELEMENTS[game].define();
}

/** `round` is a saved game to continue, before any that the attributes ask for. */
export function drawGame(game: GameKind, attributes: Attributes, round?: Round<AnyGame>): TemplateResult {
  const tag = unsafeStatic(GAMES[game].tag);
  return html`<${tag} ${spread(attributes, round)}></${tag}>`;
}

/** For `game-start`. Lets a player type letters at once, unless they are using some other control. */
export function offerKeys({ target }: Event): void {
  const game = target as HTMLElement;
  if (game.localName === GAMES.hangman.tag && document.activeElement?.matches("body, main"))
    game.focus({ preventScroll: true });
}

export function presentIn(attributes: Attributes): [name: string, value: string][] {
  return Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, value === true ? "" : value]] : []));
}

/** Lit can bind only attributes whose names stand in the template. */
const spread = directive(
  class extends Directive {
    #before = new Map<string, string>();

    render(_attributes: Attributes, _round: unknown): unknown {
      return noChange;
    }

    override update({ element }: ElementPart, [attributes, round]: [Attributes, unknown]): unknown {
      if (round && this.#before.size === 0) Object.assign(element, { [SAVED_ROUND]: round });
      const now = new Map(presentIn(attributes));
      for (const name of this.#before.keys()) if (!now.has(name)) element.removeAttribute(name);
      for (const [name, value] of now) if (this.#before.get(name) !== value) element.setAttribute(name, value);
      this.#before = now;
      return noChange;
    }
  },
);
