import type { Parts } from "@wordnook/core/game";
import { GAME_KINDS, type GameKind } from "@wordnook/core/kinds";
import type { Result, Round } from "@wordnook/core/round/round";
import { html, nothing, type TemplateResult } from "lit";
import { defineGame, drawGame } from "../game.ts";
import { describeRound, linkToRound, loadUnfinished, namingList, optionsOf, scored } from "../saved.ts";
import { run, type View, type Visit } from "../visit.ts";

export async function openFront(visit: Visit): Promise<View> {
  const { common, site } = visit.texts;
  const [[unfinished], results] = await Promise.all([
    loadUnfinished(visit),
    loadToday(visit),
    ...GAME_KINDS.map(defineGame),
  ]);
  const games = GAME_KINDS.map((game) => ({ game, options: optionsOf(game, new URLSearchParams(), visit.texts) }));
  const draw = (): TemplateResult => html`
    <h1 class="unseen">${site.shell.tagline}</h1>
    <div class="today">
      ${GAME_KINDS.map((game, index) => dailyCard(game, results[index], visit))}
      ${unfinished ? continueCard(unfinished, visit) : nothing}
    </div>
    <div class="spread">
      ${games.map(
        ({ game, options }) =>
          html`<section aria-labelledby=${game} .style=${namingList(options.list, visit.texts)}>
            <h2 id=${game} class="unseen">${common.games[game]}</h2>
            ${drawGame(game, scored(visit, options))}
            <a class="onward" href="#/${game}" aria-describedby=${game}>${site.play.choose}</a>
          </section>`,
      )}
    </div>
    ${teasers(visit)}
  `;
  return { title: site.shell.tagline, draw };
}

/** The statistics need the schema library, which a newcomer's first game should not wait for. */
async function loadToday({ archive }: Visit): Promise<(Result | undefined)[]> {
  if ((await run(archive.orElse(archive.store.names("results"), []))).length === 0) return [];
  const { todaysResult } = await import("@wordnook/core/progress/statistics");
  return Promise.all(GAME_KINDS.map((game) => run(todaysResult(archive, game))));
}

function dailyCard(game: GameKind, result: Result | undefined, { texts: { common, site } }: Visit): TemplateResult {
  const outcome = result?.won ? `✓ ${common.points(result.score)}` : common.unsolved;
  return html`<a href="#/${game}?daily">
    <b>${site.play.today[game]}</b> <span>${result ? outcome : site.play.toPlay}</span>
  </a>`;
}

function continueCard(round: Round<Parts>, visit: Visit): TemplateResult {
  const { common, site } = visit.texts;
  return html`<a href=${linkToRound(round)}>
    <b>${site.play.continue}</b> <span>${common.games[round.game]} · ${describeRound(round, visit)}</span>
  </a>`;
}

function teasers({ texts: { progress, site } }: Visit): TemplateResult {
  const pages = [
    ["learn", progress.learn, site.learn.lead],
    ["make", site.make.title, site.make.lead],
    ["embed", site.embed.title, site.embed.lead],
    ["open", site.play.open, site.play.openLead],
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
