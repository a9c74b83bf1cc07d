// The list of unfinished games on the scores page.
import type { Round, RoundStore } from "@wordnook/core/engine";
import { type AnyGame, gameOf } from "@wordnook/core/games";
import { discardRound } from "@wordnook/core/progress";
import type * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { describeRound, linkToRound } from "../saved.ts";
import { run, type Visit } from "../visit.ts";

interface Row {
  readonly round: Round<AnyGame>;
  /** Present once the round is discarded. */
  readonly undo?: Effect.Effect<void, never, RoundStore>;
}

/**
 * A discarded game keeps its row for the rest of the visit, and Undo stands at the other end from Discard. So nothing
 * moves under a finger, and the second half of a double tap lands on nothing.
 */
export function unfinishedSection(
  visit: Visit,
  refresh: () => Promise<void>,
): (rounds: readonly Round<AnyGame>[]) => TemplateResult | typeof nothing {
  const { texts } = visit;
  const { progress, site } = texts;
  const discarded = new Map<string, Row>();

  async function toggle({ round, undo }: Row): Promise<void> {
    if (undo) {
      await run(undo);
      discarded.delete(round.id);
    } else if (!discarded.has(round.id)) {
      discarded.set(round.id, { round, undo: await run(discardRound(gameOf(round.game), round)) });
    }
    await refresh();
    document.getElementById(`${undo ? "discard" : "undo"}-${round.id}`)?.focus({ preventScroll: true });
  }

  function drawRow(row: Row): TemplateResult {
    const { round, undo } = row;
    const button = (id: string, label: string): TemplateResult =>
      html`<button id="${id}-${round.id}" class="quiet" aria-describedby=${round.id} @click=${() => toggle(row)}>
        ${label}
      </button>`;
    return html`<li class=${undo ? "discarded" : nothing}>
      <div class="game">
        <span id=${round.id}><b>${texts[round.game].title}</b> ${describeRound(round, visit)}</span>
        <a class="button" href=${linkToRound(round)} aria-describedby=${round.id}>${site.play.continue}</a>
        ${button("discard", site.play.discard)}
      </div>
      ${undo ? html`<p>${button("undo", progress.undo)} ${texts[round.game].title} · ${progress.discarded}</p>` : nothing}
    </li>`;
  }

  return (rounds) => {
    const rows = [...rounds.flatMap((round) => (discarded.has(round.id) ? [] : { round })), ...discarded.values()];
    if (rows.length === 0) return nothing;
    const newestFirst = rows.toSorted((first, second) => (first.round.id < second.round.id ? 1 : -1));
    return html`<section class="ruled">
      <h2>${site.play.unfinished}</h2>
      <ul class="rounds">
        ${repeat(newestFirst, ({ round }) => round.id, drawRow)}
      </ul>
    </section>`;
  };
}
