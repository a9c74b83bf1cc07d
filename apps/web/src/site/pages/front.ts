import type { Round } from "@wordnook/core/engine";
import { type AnyGame, GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { loadLearning } from "@wordnook/core/learn";
import { type DailyStanding, loadDaily } from "@wordnook/core/progress";
import { html, nothing, type TemplateResult } from "lit";
import { defineGame, drawGame, optionsOf, scored } from "../game.ts";
import { describeRound, linkToRound, loadUnfinished, namingList, watchProgress } from "../saved.ts";
import { run, type View, type Visit } from "../visit.ts";

export async function openFront(visit: Visit): Promise<View> {
  const { texts } = visit;
  const { site } = texts;
  const load = (): Promise<[readonly Round<AnyGame>[], DailyStanding[]]> =>
    Promise.all([loadUnfinished(), Promise.all(GAME_KINDS.map((game) => run(loadDaily(game))))]);
  // The elements download while the store is read.
  const [, first, learning] = await Promise.all([Promise.all(GAME_KINDS.map(defineGame)), load(), run(loadLearning())]);
  const { due } = learning.capitals;
  let [[unfinished], dailies] = first;
  // A card that came or went would move the games under the player's finger.
  const offersContinue = unfinished !== undefined;
  watchProgress(visit, async () => {
    [[unfinished], dailies] = await load();
    visit.redraw();
  });
  const games = GAME_KINDS.map((game) => ({ game, options: optionsOf(game, new URLSearchParams(), visit.texts) }));
  const draw = (): TemplateResult => html`
    <h1 class="unseen">${site.shell.tagline}</h1>
    <p class="welcome">
      ${site.shell.welcome.play} <a href="#/learn">${site.shell.welcome.learn}</a>
      <a href="#/make">${site.shell.welcome.teach}</a>
    </p>
    <div class="today">
      ${GAME_KINDS.map((game, index) => dailyCard(game, dailies[index]!, visit))}
      ${due > 0 ? html`<a href="#/learn"><b>${texts.learn.title}</b> <span>${texts.learn.counts.due(due)}</span></a>` : nothing}
      ${offersContinue ? continueCard(unfinished, visit) : nothing}
    </div>
    <div class="spread">
      ${games.map(
        ({ game, options }) =>
          html`<section aria-labelledby=${game} .style=${namingList(options.list, visit.texts)}>
            <h2 id=${game} class="unseen">${texts[game].title}</h2>
            ${drawGame(game, { ...scored(visit, options), "data-fit": true })}
            <a class="onward" href="#/${game}" aria-describedby=${game}>${site.play.choose}</a>
          </section>`,
      )}
    </div>
    ${teasers(visit)}
  `;
  return { title: site.shell.tagline, draw };
}

function dailyCard(game: GameKind, { result, streak }: DailyStanding, { texts }: Visit): TemplateResult {
  const { common, site } = texts;
  const outcome = result?.won ? `✓ ${common.points(result.score)}` : common.unsolved;
  return html`<a href="#/${game}?daily">
    <b>${texts[game].today}</b>
    <span>${result ? outcome : site.play.toPlay}${streak > 1 ? ` · ${common.streak(streak)}` : ""}</span>
  </a>`;
}

function continueCard(round: Round<AnyGame> | undefined, visit: Visit): TemplateResult {
  const { texts } = visit;
  if (!round)
    return html`<a href="#/scores"><b>${texts.progress.scores}</b> <span>${texts.site.play.allFinished}</span></a>`;
  return html`<a href=${linkToRound(round)}>
    <b>${texts.site.play.continue}</b> <span>${texts[round.game].title} · ${describeRound(round, visit)}</span>
  </a>`;
}

function teasers({ texts: { learn, forms, site } }: Visit): TemplateResult {
  const pages = [
    ["learn", learn.title, learn.lead],
    ["make", forms.make.title, forms.make.lead],
    ["together", site.shell.together, site.shell.togetherLead],
    ["embed", forms.embed.title, forms.embed.lead],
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
