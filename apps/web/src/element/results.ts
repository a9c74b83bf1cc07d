// What a player takes away from a round: a daily result to paste, or a card to hand in.
import { cardOf, dailySummary, type GameTypes, type Session } from "@wordnook/core/engine";
import { html, type TemplateResult } from "lit";
import { copyTextOf } from "../platform/clipboard.ts";
import type { GameController } from "./controller.ts";

const MAX_NAME_LENGTH = 80;

/** A finished daily puzzle's result. Each game finds it a place on its stage. */
export function summary<Of extends GameTypes>(
  game: GameController<Of>,
  { round, result, isScored }: Session<Of>,
): TemplateResult | undefined {
  if (!isScored || !result?.day) return undefined;
  const text = dailySummary(round, result, game.ending?.streak ?? 0, game.texts.common, game.ownTexts.title);
  return html`<pre part="summary" .textContent=${[text, game.hooks.address].filter(Boolean).join("\n")}></pre>`;
}

/** Copies the summary or the card, of which a round has only one. */
export function copyButton<Of extends GameTypes>(game: GameController<Of>): TemplateResult {
  const { common, element } = game.texts;
  const copy = async ({ target }: Event): Promise<void> => {
    const isCopied = await copyTextOf((target as Element).closest(".game")!.querySelector("pre")!);
    game.say(isCopied ? element.copied : element.notCopied);
  };
  return html`<button part="button copy" class="next" @click=${copy}>${common.copy}</button>`;
}

export function card<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>): TemplateResult {
  const { common, element } = game.texts;
  const { title, lines } = cardOf(session, game.card.name, common, game.heading || game.ownTexts.title);
  const rest = lines.map((line) => `\n${line}`).join("");
  // A name is no guess, and no change to a form around the element.
  const keepInside = (event: Event): void => event.stopPropagation();
  const onInput = (event: Event): void => {
    keepInside(event);
    game.card.name = (event.target as HTMLInputElement).value;
    game.say(undefined);
  };
  // Closing the share sheet rejects too.
  const share = (): Promise<void> =>
    navigator
      .share({ title, text: title + rest })
      .catch(({ name }: Error) => game.say(name === "AbortError" ? undefined : element.notCopied));
  return html`<div class="card">
    <div part="card">
      <pre part="summary" tabindex="0"><b>${title}</b>${rest}</pre>
      <label>
        ${common.card.name}
        <input
          part="name"
          autocomplete="off"
          maxlength=${MAX_NAME_LENGTH}
          .value=${game.card.name}
          @input=${onInput}
          @keydown=${keepInside}
          @keypress=${keepInside}
          @keyup=${keepInside}
          @compositionend=${keepInside}
        />
      </label>
      <div class="buttons">
        ${copyButton(game)}
        ${"share" in navigator ? html`<button part="button share" @click=${share}>${element.share}</button>` : ""}
      </div>
    </div>
  </div>`;
}

/** The card lies over the puzzle, so it can be put aside. */
export function cardToggle<Of extends GameTypes>(game: GameController<Of>, label: string): TemplateResult {
  const { element } = game.texts;
  const toggle = (): void => {
    game.card.isOpen = !game.card.isOpen;
    game.say(undefined);
  };
  return html`<button part="button show-card" class="quiet" @click=${toggle}>
    ${game.card.isOpen ? element.showPuzzle : label}
  </button>`;
}
