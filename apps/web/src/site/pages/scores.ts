import { loadAtlas, placeName } from "@wordnook/core/atlas";
import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { type Learning, loadLearning, sayLearning } from "@wordnook/core/learn";
import { type GameStatistics, type LevelStatistics, loadStatistics } from "@wordnook/core/progress";
import { clockText, lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Page } from "../element.ts";
import { EffectTask } from "../runtime.ts";
import { dayText, progressTask } from "../saved.ts";
import "../storage-warning.ts";
import { drawTable } from "../table.ts";
import "./backup.ts";
import "./unfinished.ts";

@customElement("scores-page")
export class ScoresPage extends Page {
  readonly #progress = progressTask(this, () =>
    Effect.all({ statistics: loadStatistics(GAME_KINDS), learning: loadLearning() }),
  );
  /** The outlines load only once a capital has been won. */
  readonly #map = new EffectTask(
    this,
    () => [this.language, Boolean(this.#progress.value?.statistics.capitalsWon.length)],
    (language, isShown) =>
      isShown ? Effect.all([lazily(() => import("../../element/map.ts")), loadAtlas(language)]) : Effect.undefined,
  );

  get pageTitle(): string {
    return this.texts.progress.scores;
  }

  protected override render(): unknown {
    if (!this.#progress.value) return nothing;
    const { statistics, learning } = this.#progress.value;
    const isEmpty = statistics.played + learning.answers === 0;
    return html`
      <div class="headline">
        <h1>${this.pageTitle}</h1>
        ${isEmpty ? html`<p>${this.texts.progress.noScores}</p>` : nothing}
      </div>
      ${keyed(isEmpty, html`<storage-warning></storage-warning>`)}
      ${statistics.played > 0 || isEmpty ? html`<div class="spread">${statistics.games.map((game) => this.#game(game))}</div>` : nothing}
      ${this.#capitals(statistics.capitalsWon)} ${learning.answers > 0 ? this.#learning(learning) : nothing}
      <unfinished-games></unfinished-games>
      <backup-section></backup-section>
    `;
  }

  #game(statistics: GameStatistics<GameKind>): TemplateResult {
    const { progress, site } = this.texts;
    return html`<section>
      <div class="rubric">
        <h2>${this.texts[statistics.game].title}</h2>
        <a href="#/${statistics.game}">${site.play.toPlay}</a>
      </div>
      <dl class="figures">
        ${(["played", "won", "streak", "bestStreak", "dailyStreak"] as const).map(
          (figure) =>
            html`<div>
              <dt>${progress[figure]}</dt>
              <dd>${statistics[figure]}</dd>
            </div>`,
        )}
      </dl>
      ${statistics.levels.map((level) => this.#level(level))}
    </section>`;
  }

  #level({ level, played, won, bestTimeMs, highScores }: LevelStatistics): TemplateResult {
    const { common, progress, site } = this.texts;
    const facts = [`${progress.played} ${played}`, `${progress.won} ${won}`];
    if (bestTimeMs !== null) facts.push(`${progress.bestTime} ${clockText(bestTimeMs)}`);
    const heads = [progress.points, site.play.puzzle, common.time, progress.day];
    const rows = highScores.map(({ score, puzzle = "–", elapsedMs, day }) => [
      score,
      puzzle,
      clockText(elapsedMs),
      dayText(day, this.language),
    ]);
    return html`<div class="level">
        <h3>${common.levels[level]}</h3>
        <p>${facts.join(" · ")}</p>
      </div>
      ${rows.length > 0 ? drawTable(heads, rows, "high-scores", `${progress.highScores}, ${common.levels[level]}`) : nothing}`;
  }

  #capitals(won: readonly string[]): unknown {
    if (!this.#map.value) return nothing;
    const [{ drawOverview }, atlas] = this.#map.value;
    const heading = this.texts.common.records.capitals(won.length, atlas.length);
    const countries = atlas.map((place) => ({
      code: place.code,
      title: placeName(place),
      mark: won.includes(place.code) ? ("known" as const) : ("new" as const),
    }));
    return html`<section class="ruled capitals-won">
      <h2>${heading}</h2>
      ${drawOverview(countries, heading)}
    </section>`;
  }

  #learning(learning: Learning): TemplateResult {
    const { learn } = this.texts;
    return html`<section class="ruled">
      <h2><a href="#/learn">${learn.heading}</a></h2>
      ${sayLearning(learning, learn).map(
        ([label, text]) =>
          html`<div class="level">
            <h3>${label}</h3>
            <p>${text}</p>
          </div>`,
      )}
    </section>`;
  }
}
