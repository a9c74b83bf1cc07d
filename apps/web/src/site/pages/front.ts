import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { loadDaily } from "@wordnook/core/progress";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page } from "../element.ts";
import { defineGame, drawGame, optionsOf, scored } from "../game.ts";
import { dueToLearn } from "../learn/remembered.ts";
import { EffectTask } from "../runtime.ts";
import { describeRound, linkToRound, loadUnfinished, progressTask } from "../saved.ts";

/** On such a screen a game would end below the fold, so the front page only leads to the games' own pages. */
const PHONE = matchMedia("(width < 40rem), (height < 30rem)");

@customElement("front-page")
export class FrontPage extends Page {
  @state() private isPhone = PHONE.matches;

  readonly #elements = new EffectTask(
    this,
    () => [this.isPhone],
    (isPhone) =>
      Effect.forEach(isPhone ? [] : GAME_KINDS, (game) => lazily(() => defineGame(game)), { concurrency: 2 }),
  );
  readonly #dailies = progressTask(this, () => Effect.forEach(GAME_KINDS, loadDaily));
  readonly #unfinished = progressTask(this, () => loadUnfinished);
  /** Which cards there are is settled on arrival. One that came or went would move the games under the player's finger. */
  readonly #cards = new EffectTask(
    this,
    () => [this.language],
    (language) => Effect.all({ unfinished: loadUnfinished, lesson: dueToLearn(language) }),
  );

  get pageTitle(): string {
    return this.texts.site.shell.tagline;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    PHONE.addEventListener("change", () => (this.isPhone = PHONE.matches), { signal: this.signal });
  }

  protected override updated(): void {
    document.title = `Wordnook · ${this.pageTitle}`;
  }

  protected override render(): unknown {
    const cards = this.#cards.value;
    if (!cards) return nothing;
    const { learn, site } = this.texts;
    const { due, list = learn.title } = cards.lesson;
    const { welcome } = site.shell;
    return html`
      <h1 class="unseen">${this.pageTitle}</h1>
      <p class="welcome">
        ${welcome.play} <a href="#/learn">${welcome.learn}</a> <a href="#/make">${welcome.teach}</a>
      </p>
      ${this.isPhone ? html`<div class="doors">${GAME_KINDS.map((game) => this.#door(game))}</div>` : nothing}
      <div class="today">
        ${GAME_KINDS.map((game, index) => this.#dailyCard(game, index))}
        ${due > 0 ? card("#/learn", list, learn.counts.due(due)) : nothing}
        ${cards.unfinished.length > 0 ? this.#continueCard() : nothing}
      </div>
      ${this.isPhone || this.#elements.failure ? nothing : html`<div class="spread">${GAME_KINDS.map((game) => this.#game(game))}</div>`}
      ${this.#teasers()}
    `;
  }

  #door(game: GameKind): TemplateResult {
    const { title, about } = this.texts[game];
    return html`<a href="#/${game}">
      <h2>${title}</h2>
      <p>${about}</p>
      <span class="button primary">${this.texts.site.play.toPlay}</span>
    </a>`;
  }

  #game(game: GameKind): TemplateResult {
    const options = optionsOf(game, new URLSearchParams(), this.texts);
    return html`<section aria-labelledby=${game}>
      <h2 id=${game} class="unseen">${this.texts[game].title}</h2>
      ${drawGame(game, { ...scored(this, options), "data-fit": true })}
      <a class="onward" href="#/${game}" aria-describedby=${game}>${this.texts.site.play.choose}</a>
    </section>`;
  }

  #dailyCard(game: GameKind, index: number): TemplateResult {
    const { common, site } = this.texts;
    const { result, streak = 0 } = this.#dailies.value?.[index] ?? {};
    const outcome = !result ? site.play.toPlay : result.won ? `✓ ${common.points(result.score)}` : common.unsolved;
    const status = streak > 1 ? `${outcome} · ${common.streak(streak)}` : outcome;
    return card(`#/${game}?daily`, this.texts[game].today, status);
  }

  #continueCard(): TemplateResult {
    const { progress, site } = this.texts;
    const [round] = this.#unfinished.value ?? [];
    if (!round) return card("#/scores", progress.scores, site.play.allFinished);
    return card(
      linkToRound(round),
      site.play.continue,
      `${this.texts[round.game].title} · ${describeRound(round, this)}`,
    );
  }

  #teasers(): TemplateResult {
    const { learn, forms, site } = this.texts;
    const pages = [
      ["learn", learn.title, learn.lead],
      ["make", forms.make.title, forms.make.lead],
      ["together", site.shell.together, site.shell.togetherLead],
      ["embed", forms.embed.title, forms.embed.lead],
      this.isPhone ? ["help", site.shell.help, site.shell.helpLead] : ["open", site.play.open, site.play.openLead],
    ];
    return html`<section class="teasers" aria-label=${site.play.more}>
      ${pages.map(
        ([path, title, lead]) =>
          html`<div>
            <h2><a href="#/${path}">${title}</a></h2>
            <p>${lead}</p>
          </div>`,
      )}
    </section>`;
  }
}

function card(link: string, title: string, status: string): TemplateResult {
  return html`<a href=${link}><b dir="auto">${title}</b> <span>${status}</span></a>`;
}
