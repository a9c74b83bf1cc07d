import { codeIn } from "@wordnook/core/engine";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page } from "../element.ts";
import { explain, type Failure } from "../failures.ts";
import { drawAlert } from "../form/fields.ts";
import { fullScreenButton } from "../full-screen.ts";
import { drawGame, offerKeys, scored } from "../game.ts";
import { openLink } from "../link.ts";
import { EffectTask, run } from "../runtime.ts";

/** Plays the puzzle in a link. Without one, or with a broken one, it asks for a code. */
@customElement("shared-page")
export class SharedPage extends Page {
  link: string | undefined;

  /** What is wrong with the code that was pasted. */
  @state() private refusal: Failure | undefined;

  readonly #puzzle = new EffectTask(
    this,
    () => [this.link],
    (link) => (link === undefined ? Effect.undefined : openLink(link)),
  );

  get pageTitle(): string {
    const puzzle = this.#puzzle.value;
    return puzzle ? puzzle.title || this.texts[puzzle.game].title : this.texts.site.play.open;
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const pasted = this.querySelector("input")!.value;
    const opened = await run(Effect.result(openLink(pasted)));
    if (Result.isSuccess(opened)) location.hash = codeIn(pasted)!;
    else this.refusal = opened.failure;
  }

  protected override render(): unknown {
    if (this.#puzzle.isPending) return nothing;
    const puzzle = this.#puzzle.value;
    if (!puzzle) return this.#askForCode();
    const { play } = this.texts.site;
    return html`<div class="shared projectable">
        <h1 dir="auto" class=${puzzle.title ? "shared-title" : "unseen"}>${this.pageTitle}</h1>
        <div class="playing" @game-start=${offerKeys}>
          ${drawGame(puzzle.game, { ...scored(this, {}), code: this.link && codeIn(this.link), "data-fit": true })}
        </div>
        ${fullScreenButton(this.texts)}
      </div>
      <p class="aside closing">${play.shared} <a href="#/make">${play.makeOwn}</a></p>`;
  }

  #askForCode(): TemplateResult {
    const { play } = this.texts.site;
    const failure = this.refusal ?? this.#puzzle.failure;
    return html`<div class="headline">
        <h1>${play.open}</h1>
        <p>${play.openLead}</p>
      </div>
      <form class="column" @submit=${(event: SubmitEvent) => this.#submit(event)}>
        ${drawAlert(failure && explain(failure, this.texts))}
        <div class="answer">
          <div class="field">
            <label for="code">${play.code}</label>
            <input id="code" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" />
          </div>
          <button class="primary">${play.play}</button>
        </div>
      </form>`;
  }
}
