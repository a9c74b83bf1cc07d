// What stands around either game: the header, the status line, the buttons and the result.
import { dailySummary, type GameTypes, type Session } from "@wordnook/core/engine";
import { clockText } from "@wordnook/core/services";
import { html, type TemplateResult } from "lit";
import { copyTextOf } from "../platform/clipboard.ts";
import type { GameController } from "./controller.ts";

/** What a game puts into the frame. */
export interface Scene {
  readonly stage: TemplateResult;
  /** Stands in the status line until there is something to report. */
  readonly invitation: string;
  /** Announced after the status, for a player who can't see the stage. */
  readonly spoken?: string;
  /** Shown with the result. */
  readonly remark?: string | undefined;
  readonly tools?: unknown;
}

const URGENT_MS = 10_000;
const CONFETTI = Array.from({ length: 24 }, (_, index) => `--i:${index};--late:${(index * 7) % 11}`);

export function frame<Of extends GameTypes>(
  game: GameController<Of>,
  sceneOf: (session: Session<Of>) => Scene,
): TemplateResult {
  const { session, error, texts } = game;
  const name = game.ownTexts.title;
  const scene = session && sceneOf(session);
  const outcome = session?.outcome ?? "";
  return html`<div class="fit">
    <div
      part="game"
      class="game ${outcome}"
      role="group"
      lang=${game.source.language}
      aria-label=${name}
      aria-busy=${game.isLoading}
    >
      <div part="header" class="header"><b part="title">${name}</b>${session && heading(game, session)}</div>
      ${
        scene
          ? html`<div class="stage">${scene.stage}</div>
              <div class="footer">
                <p part="status" class="status" role="status">${status(game, session, scene)}</p>
                ${session.isOver ? nextStep(game, session) : toolbar(game, session, scene)}
              </div>`
          : error && !game.isLoading
            ? html`<p part="error" class="error" role="alert" tabindex="-1">${error}</p>`
            : html`<p class="waiting">${texts.element.loading}</p>`
      }
      ${outcome === "won" ? html`<div class="confetti">${CONFETTI.map((style) => html`<i .style=${style}></i>`)}</div>` : ""}
    </div>
  </div>`;
}

function heading<Of extends GameTypes>(
  { texts: { common } }: GameController<Of>,
  session: Session<Of>,
): TemplateResult {
  const { round, remainingMs, shownMs } = session;
  return html`<span part="level">${round.origin.daily ? common.daily : common.levels[round.puzzle.level]}</span>
    <span
      part="clock"
      role="timer"
      class=${(remainingMs ?? Infinity) <= URGENT_MS ? "urgent" : ""}
      aria-label=${remainingMs === undefined ? common.time : common.timeLeft}
      >${clockText(shownMs)}</span
    >`;
}

function status<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>, scene: Scene): TemplateResult {
  const { common } = game.texts;
  const { result, round, isScored } = session;
  const remarks = [
    round.stopped === "timeUp" && common.timeUp,
    scene.remark,
    isScored ? game.streak > 0 && common.streak(game.streak) : common.notScored,
    game.status,
    game.trouble,
  ];
  const verdict =
    result &&
    html`<b>${result.won ? common.won : common.lost}</b>
      <span part="score">${result.won && isScored ? common.points(result.score) : ""}</span><br />`;
  const text = remarks.filter(Boolean).join(" ") || (result ? "" : scene.invitation);
  return html`${verdict} <span>${text}</span> <span class="spoken">${scene.spoken}</span>`;
}

function toolbar<Of extends GameTypes>(
  game: GameController<Of>,
  session: Session<Of>,
  { tools }: Scene,
): TemplateResult {
  const { common } = game.texts;
  return html`<div part="toolbar" class="buttons">
    ${session.canHint ? html`<button part="button hint" @click=${() => game.hint()}>${common.hint}</button>` : ""}${tools}
    <button part="button give-up" class="quiet" @click=${once(() => game.giveUp())}>${common.giveUp}</button>
  </div>`;
}

function nextStep<Of extends GameTypes>(game: GameController<Of>, { round, isScored }: Session<Of>): TemplateResult {
  const { common, element } = game.texts;
  const copy = async ({ target }: Event): Promise<void> => {
    const isCopied = await copyTextOf((target as Element).closest(".game")!.querySelector("pre")!);
    game.say(isCopied ? element.copied : element.notCopied);
  };
  return html`<div class="buttons">
    ${
      round.origin.daily && isScored
        ? html`<button part="button copy" class="next" @click=${copy}>${element.copy}</button>`
        : html`<button part="button play-again" class="next" @click=${once(() => game.newGame())}>
            ${common.playAgain}
          </button>`
    }
  </div>`;
}

/** The second half of a double click would confirm giving up, or land on "Play again" and skip the answer. */
function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

/** A finished daily puzzle's result to paste. Each game finds it a place on its stage. */
export function summary<Of extends GameTypes>(
  game: GameController<Of>,
  { round, result, isScored }: Session<Of>,
): TemplateResult | undefined {
  const text =
    isScored && result?.day && dailySummary(round, result, game.streak, game.texts.common, game.ownTexts.title);
  return text ? html`<pre part="summary" .textContent=${text}></pre>` : undefined;
}
