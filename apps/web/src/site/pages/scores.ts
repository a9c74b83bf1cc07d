import type { Round } from "@wordnook/core/engine";
import { type AnyGame, GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { type Learning, loadLearning, sayLearning } from "@wordnook/core/learn";
import { type GameStatistics, type LevelStatistics, loadStatistics, type Statistics } from "@wordnook/core/progress";
import { clockText } from "@wordnook/core/services";
import { html, nothing, type TemplateResult } from "lit";
import "../storage-warning.ts";
import { dayText, loadUnfinished, watchProgress } from "../saved.ts";
import { run, type View, type Visit } from "../visit.ts";
import { backupSection } from "./backup.ts";
import { unfinishedSection } from "./unfinished.ts";

export async function openScores(visit: Visit): Promise<View> {
  const { texts } = visit;
  const { progress } = texts;
  const load = (): Promise<[Statistics<GameKind>, Learning, readonly Round<AnyGame>[]]> =>
    Promise.all([run(loadStatistics(GAME_KINDS)), run(loadLearning()), loadUnfinished()]);
  let [statistics, learning, unfinished] = await load();

  async function refresh(): Promise<void> {
    [statistics, learning, unfinished] = await load();
    visit.redraw();
  }

  watchProgress(visit, refresh);

  const drawUnfinished = unfinishedSection(visit, refresh);
  const drawBackup = backupSection(visit, refresh);
  const draw = (): TemplateResult => html`
    <div class="headline">
      <h1>${progress.scores}</h1>
      ${statistics.played + learning.answers === 0 ? html`<p>${progress.noScores}</p>` : nothing}
    </div>
    <storage-warning></storage-warning>
    ${statistics.played > 0 || learning.answers === 0 ? html`<div class="spread">${statistics.games.map((game) => drawGame(game, visit))}</div>` : nothing}
    ${learning.answers > 0 ? drawLearning(learning, visit) : nothing} ${drawUnfinished(unfinished)} ${drawBackup()}
  `;
  return { title: progress.scores, draw };
}

function drawLearning(learning: Learning, { texts: { learn } }: Visit): TemplateResult {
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

function drawGame(statistics: GameStatistics<GameKind>, visit: Visit): TemplateResult {
  const { texts } = visit;
  const { progress, site } = texts;
  return html`<section>
    <div class="rubric">
      <h2>${texts[statistics.game].title}</h2>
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
    ${statistics.levels.map((level) => drawLevel(level, visit))}
  </section>`;
}

function drawLevel(statistics: LevelStatistics, { texts, language }: Visit): TemplateResult {
  const { common, progress } = texts;
  const { level, played, won, bestTimeMs, highScores } = statistics;
  const facts = [`${progress.played} ${played}`, `${progress.won} ${won}`];
  if (bestTimeMs !== null) facts.push(`${progress.bestTime} ${clockText(bestTimeMs)}`);
  const rows = highScores.map(
    ({ score, elapsedMs, day }) =>
      html`<tr>
        <td>${score}</td>
        <td>${clockText(elapsedMs)}</td>
        <td>${dayText(day, language)}</td>
      </tr>`,
  );
  const table = html`<table aria-label="${progress.highScores}, ${common.levels[level]}">
    <tr>
      ${[progress.points, common.time, progress.day].map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${rows}
  </table>`;
  return html`<div class="level">
      <h3>${common.levels[level]}</h3>
      <p>${facts.join(" · ")}</p>
    </div>
    ${rows.length > 0 ? table : nothing}`;
}
