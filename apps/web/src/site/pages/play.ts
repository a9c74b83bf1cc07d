import { type GameKind, GAMES } from "@wordnook/core/games";
import { html, nothing, type TemplateResult } from "lit";
import type { Values } from "../form/choices.ts";
import { menu, segments } from "../form/fields.ts";
import { listFields } from "../form/options.ts";
import { fullScreenButton } from "../full-screen.ts";
import { defineGame, drawGame, offerKeys, optionsOf, presentIn, scored } from "../game.ts";
import { prefer } from "../preferences.ts";
import { loadUnfinished, namingList } from "../saved.ts";
import type { View, Visit } from "../visit.ts";

/** One game with its options, today's puzzle (`?daily`), or a saved round (`?round=ID`). */
export async function openPlay(game: GameKind, visit: Visit): Promise<View> {
  const { texts, query } = visit;
  const { common, site } = texts;
  const [rounds] = await Promise.all([query.has("round") ? loadUnfinished() : [], defineGame(game)]);
  let round = rounds.find((saved) => saved.game === game && saved.id === query.get("round"));
  let hasStarted = false;
  const isDaily = query.has("daily");
  let values = optionsOf(game, query, texts);
  const own = Object.keys(values).filter((name) => name in GAMES[game].options);
  if (round) {
    const { list = values.list, options } = round.origin;
    const chosen = Object.keys(values).flatMap((name) => (options?.[name] ? [[name, options[name]]] : []));
    values = { ...values, region: "", ...Object.fromEntries(chosen), level: round.puzzle.level, list };
  }

  /** A reload then shows the game that is on screen. */
  function keepAddress(): string {
    const chosen = new URLSearchParams(presentIn(values)).toString();
    history.replaceState(null, "", `#/${game}?${chosen}`);
    return chosen;
  }

  function set(changes: Values): void {
    values = { ...values, ...changes };
    round = undefined;
    prefer(game, keepAddress());
    visit.redraw();
  }

  function onStart(event: Event): void {
    // Only the first game is the saved one.
    if (hasStarted && round) {
      round = undefined;
      keepAddress();
    }
    hasStarted = true;
    visit.redraw();
    offerKeys(event);
  }

  function naming(): string {
    return isDaily ? "" : namingList(round ? round.origin.list : values.list, texts);
  }

  function drawOptions(): TemplateResult {
    const form = { texts, values, set };
    return html`<div class="options">
      ${segments(form, "level")} ${listFields(form)} ${own.map((name) => menu(form, name))}
    </div>`;
  }

  const title = isDaily ? texts[game].today : texts[game].title;
  const draw = (): TemplateResult => html`
    <h1 class="unseen">${title}</h1>
    <div class="table projectable">
      <div class="playing" .style=${naming()} @game-start=${onStart}>
        ${drawGame(game, { ...scored(visit, isDaily ? Object.fromEntries(own.map((name) => [name, values[name]])) : values), daily: isDaily, "data-fit": true }, { round })}
      </div>
      <div class="sidebar">
        <nav class="tabs" aria-label=${site.play.mode}>
          <a href="#/${game}" aria-current=${isDaily ? nothing : "page"}>${site.play.free}</a>
          <a href="#/${game}?daily" aria-current=${isDaily ? "page" : nothing}>${common.daily}</a>
        </nav>
        ${isDaily ? html`<p class="aside">${site.play.todayLead}</p>` : drawOptions()} ${fullScreenButton(texts)}
      </div>
    </div>
  `;
  return { title, draw };
}
