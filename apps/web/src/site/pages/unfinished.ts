import type { Round, RoundStore } from "@wordnook/core/engine";
import { type AnyGame, gameOf } from "@wordnook/core/games";
import { discardRound } from "@wordnook/core/progress";
import type * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { SiteElement } from "../element.ts";
import { run } from "../runtime.ts";
import { describeRound, linkToRound, loadUnfinished, progressTask } from "../saved.ts";

interface Row {
  readonly round: Round<AnyGame>;
  /** Present once the round is discarded. */
  readonly undo?: Effect.Effect<void, never, RoundStore>;
}

/**
 * A discarded game keeps its row until the page is left, and Undo stands at the other end from Discard. So nothing
 * moves under a finger, and the second half of a double tap lands on nothing.
 */
@customElement("unfinished-games")
export class UnfinishedGames extends SiteElement {
  @state() private discarded: readonly Row[] = [];

  readonly #rounds = progressTask(this, () => loadUnfinished);

  async #toggle({ round, undo }: Row): Promise<void> {
    const others = this.discarded.filter((row) => row.round.id !== round.id);
    if (undo) {
      await run(undo);
      await this.#rounds.rerun();
      this.discarded = others;
    } else {
      this.discarded = [...others, { round, undo: await run(discardRound(gameOf(round.game), round)) }];
    }
    await this.updateComplete;
    document.getElementById(`${undo ? "discard" : "undo"}-${round.id}`)?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const saved = (this.#rounds.value ?? []).map((round): Row => ({ round }));
    const byId = new Map([...saved, ...this.discarded].map((row) => [row.round.id, row]));
    if (byId.size === 0) return nothing;
    const newestFirst = [...byId.values()].toSorted((first, second) => (first.round.id < second.round.id ? 1 : -1));
    return html`<section class="ruled">
      <h2>${this.texts.site.play.unfinished}</h2>
      <ul class="rounds">
        ${repeat(
          newestFirst,
          ({ round }) => round.id,
          (row) => this.#row(row),
        )}
      </ul>
    </section>`;
  }

  #row(row: Row): TemplateResult {
    const { round, undo } = row;
    const { progress, site } = this.texts;
    const { title } = this.texts[round.game];
    const button = (id: string, label: string): TemplateResult =>
      html`<button id="${id}-${round.id}" class="quiet" aria-describedby=${round.id} @click=${() => this.#toggle(row)}>
        ${label}
      </button>`;
    return html`<li class=${undo ? "discarded" : nothing}>
      <div class="game">
        <span id=${round.id}><b>${title}</b> ${describeRound(round, this)}</span>
        <a class="button" href=${linkToRound(round)} aria-describedby=${round.id}>${site.play.continue}</a>
        ${button("discard", site.play.discard)}
      </div>
      ${undo ? html`<p>${button("undo", progress.undo)} ${title} · ${progress.discarded}</p>` : nothing}
    </li>`;
  }
}
