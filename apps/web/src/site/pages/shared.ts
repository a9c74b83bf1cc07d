import { type BadShare, codeIn, openCode, type OtherGame } from "@wordnook/core/engine";
import { ALL_GAMES, gameOf } from "@wordnook/core/games";
import type { LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { html, nothing, type TemplateResult } from "lit";
import { keepingResult } from "../../platform/page-item.ts";
import { explain } from "../failures.ts";
import { fullScreenButton } from "../full-screen.ts";
import { defineGame, drawGame, offerKeys, scored } from "../game.ts";
import { run, STORAGE_KEY, type View, type Visit } from "../visit.ts";

/** Plays the puzzle in a link. Without one, or with a broken one, it asks for a code. */
export async function openShared(hash: string | undefined, visit: Visit): Promise<View> {
  if (hash === undefined) return askForCode(undefined, visit);
  const opened = await run(Effect.result(openCode(ALL_GAMES, hash)));
  if (Result.isFailure(opened)) return askForCode(opened.failure, visit);

  const { texts } = visit;
  const { site } = texts;
  const shared = opened.success;
  await defineGame(shared.game);
  const { title: ownTitle } = await run(gameOf(shared.game).open(shared));
  const title = ownTitle || texts[shared.game].title;
  const code = codeIn(hash)!;
  const hooks = keepingResult(STORAGE_KEY, code);
  const draw = (): TemplateResult => html`
    <div class="shared projectable">
      <h1 dir="auto" class=${ownTitle ? "shared-title" : "unseen"}>${title}</h1>
      <div class="playing" @game-start=${offerKeys}>
        ${drawGame(shared.game, { ...scored(visit, {}), code, "data-fit": true }, { hooks })}
      </div>
      ${fullScreenButton(texts)}
    </div>
    <p class="aside closing">${site.play.shared} <a href="#/make">${site.play.makeOwn}</a></p>
  `;
  return { title, draw };
}

function askForCode(firstError: BadShare | OtherGame | LoadFailed | undefined, { texts, redraw }: Visit): View {
  const { site, forms } = texts;
  let error = firstError;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = (event.target as HTMLFormElement).querySelector("input")!.value;
    const opened = await run(Effect.result(openCode(ALL_GAMES, text)));
    if (Result.isSuccess(opened)) location.hash = codeIn(text)!;
    else error = opened.failure;
    redraw();
  }

  const draw = (): TemplateResult => html`
    <div class="headline">
      <h1>${site.play.open}</h1>
      <p>${site.play.openLead}</p>
    </div>
    <form class="column" @submit=${submit}>
      <div role="alert">${error ? html`<p class="note problem">${explain(error, texts)}</p>` : nothing}</div>
      <div class="answer">
        <div class="field">
          <label for="code">${site.play.code}</label>
          <input id="code" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" />
        </div>
        <button class="primary">${forms.make.play}</button>
      </div>
    </form>
  `;
  return { title: site.play.open, draw };
}
