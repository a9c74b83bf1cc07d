import type { GameKind } from "@wordnook/core/games";
import { html, nothing, type TemplateResult } from "lit";
import type { Values } from "../form/choices.ts";
import { menu, segments } from "../form/fields.ts";
import { listFields } from "../form/options.ts";
import { defineGame, drawGame, offerKeys, presentIn } from "../game.ts";
import { prefer } from "../preferences.ts";
import { loadUnfinished, namingList, optionsOf, scored } from "../saved.ts";
import type { View, Visit } from "../visit.ts";

/** One game with its options, today's puzzle (`?daily`), or a saved round (`?round=ID`). */
export async function openPlay(game: GameKind, visit: Visit): Promise<View> {
  const { texts, query } = visit;
  const { common, site } = texts;
  const [rounds] = await Promise.all([query.has("round") ? loadUnfinished(visit) : [], defineGame(game)]);
  let round = rounds.find((saved) => saved.game === game && saved.id === query.get("round"));
  let hasStarted = false;
  const isDaily = query.has("daily");
  let values = optionsOf(game, query, texts);
  if (round) {
    const { list = values.list, options } = round.origin;
    const chosen = Object.keys(values).flatMap((name) => (options?.[name] ? [[name, options[name]]] : []));
    values = { ...values, region: "", ...Object.fromEntries(chosen), level: round.puzzle.level, list };
  }

  function set(changes: Values): void {
    values = { ...values, ...changes };
    round = undefined;
    const chosen = new URLSearchParams(presentIn(values)).toString();
    prefer(game, chosen);
    history.replaceState(null, "", `#/${game}?${chosen}`);
    visit.redraw();
  }

  function onStart(event: Event): void {
    // Only the first game is the saved one.
    if (hasStarted) round = undefined;
    hasStarted = true;
    visit.redraw();
    offerKeys(event);
  }

  function naming(): string {
    if (isDaily) return game === "hangman" ? namingList("capitals", texts) : "";
    return namingList(round ? round.origin.list : values.list, texts);
  }

  function drawOptions(): TemplateResult {
    const form = { texts, values, set };
    return html`<div class="options">
      ${segments(form, "level")} ${listFields(form)} ${game === "hangman" ? menu(form, "picture") : nothing}
    </div>`;
  }

  const title = isDaily ? texts[game].today : texts[game].title;
  const draw = (): TemplateResult => html`
    <h1 class="unseen">${title}</h1>
    <div class="table">
      <div .style=${naming()} @game-start=${onStart}>
        ${drawGame(game, { ...scored(visit, isDaily ? { picture: values.picture } : values), daily: isDaily }, round)}
      </div>
      <div class="sidebar">
        <nav class="tabs" aria-label=${site.play.mode}>
          <a href="#/${game}" aria-current=${isDaily ? nothing : "page"}>${site.play.free}</a>
          <a href="#/${game}?daily" aria-current=${isDaily ? "page" : nothing}>${common.daily}</a>
        </nav>
        ${isDaily ? html`<p class="aside">${site.play.todayLead}</p>` : drawOptions()}
      </div>
    </div>
  `;
  return { title, draw };
}
