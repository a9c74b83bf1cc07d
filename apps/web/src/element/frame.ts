// What stands around any game: the header, the status line and the buttons.
import {
  type GameTypes,
  hasCard,
  hidesOffTheClock,
  isFinished,
  numberInSet,
  type Session,
} from "@wordnook/core/engine";
import { clockText } from "@wordnook/core/services";
import { html, type TemplateResult } from "lit";
import type { GameController } from "./controller.ts";
import { card, cardToggle, copyButton } from "./results.ts";

export { summary } from "./results.ts";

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
  const outcome = session?.outcome ?? "";
  const celebrates = outcome === "won" && !session?.isReopened;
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
        session
          ? body(game, session, sceneOf(session))
          : error && !game.isLoading
            ? html`<p part="error" class="error" role="alert" tabindex="-1">${error}</p>`
            : html`<p class="waiting">${texts.element.loading}</p>`
      }
      ${celebrates ? html`<div class="confetti">${CONFETTI.map((style) => html`<i .style=${style}></i>`)}</div>` : ""}
    </div>
  </div>`;
}

function heading<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>): TemplateResult {
  const { common } = game.texts;
  const { round, remainingMs, shownMs } = session;
  const { origin, puzzle, set } = round;
  const level = origin.daily ? [common.daily, puzzle.title].filter(Boolean).join(" · ") : common.levels[puzzle.level];
  return html`${set && html`<span part="progress">${common.outOf(numberInSet(set), set.length)}</span>`}
    <span part="level">${level}</span>
    <span
      part="clock"
      role="timer"
      class=${(remainingMs ?? Infinity) <= URGENT_MS ? "urgent" : ""}
      aria-label=${remainingMs === undefined ? common.time : common.timeLeft}
      ?hidden=${game.hooks.isPractice}
      >${clockText(shownMs)}</span
    >`;
}

function body<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>, scene: Scene): TemplateResult {
  const isCovered = hidesOffTheClock(session) && !session.isRunning;
  return html`<div class="stage ${isCovered ? "covered" : ""}">
      ${scene.stage}${isCovered ? html`<p class="cover">${game.texts.element.covered}</p>` : ""}
      ${hasCard(session) && game.card.isOpen ? card(game, session) : ""}
    </div>
    <div class="footer" @keydown=${ignoreHeldEnter}>
      <p part="status" class="status" role="status">${status(game, session, scene)}</p>
      ${session.isOver ? nextStep(game, session) : toolbar(game, session, scene)}
    </div>`;
}

/** A held key would ask to give up, confirm it, and play again. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function status<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>, scene: Scene): TemplateResult {
  const { common } = game.texts;
  const { isPractice } = game.hooks;
  const { result, round, isScored, isKept } = session;
  const remarks = [
    round.stopped === "timeUp" && common.timeUp,
    result && !isKept ? common.notKept : game.trouble,
    scene.remark,
    !isScored && common.notScored,
    game.status,
  ];
  const verdict =
    result &&
    html`<b>${result.won ? common.won : isPractice ? common.unsolved : common.lost}</b>
      <span part="score">${result.won && isScored && !isPractice ? common.points(result.score) : ""}</span><br />`;
  const text = remarks.filter(Boolean).join(" ") || (result ? "" : scene.invitation);
  // The daily result shows the streak, but is not announced.
  const streak = isScored && game.streak > 0 ? common.streak(game.streak) : "";
  return html`${verdict} <span>${text}</span> <span class="spoken">${scene.spoken} ${streak}</span>`;
}

function toolbar<Of extends GameTypes>(
  game: GameController<Of>,
  session: Session<Of>,
  { tools }: Scene,
): TemplateResult {
  const { common } = game.texts;
  return html`<div part="toolbar" class="buttons">
    ${session.canHint ? html`<button part="button hint" @click=${() => game.hint()}>${common.hint}</button>` : ""}${tools}
    <button part="button give-up" class="quiet" @click=${() => game.giveUp()}>${common.giveUp}</button>
  </div>`;
}

function nextStep<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>): TemplateResult {
  const { common } = game.texts;
  const isDaily = session.round.origin.daily && session.isScored;
  const goesOn = !isFinished(session);
  const isAside = isDaily || (hasCard(session) && game.card.isOpen);
  return html`<div class="buttons">
    ${isDaily ? copyButton(game) : hasCard(session) ? cardToggle(game) : ""}
    <button
      part="button play-again ${goesOn ? "next" : ""}"
      class=${isAside ? "quiet" : "next"}
      @click=${() => game.newGame()}
    >
      ${goesOn ? common.nextWord : common.playAgain}
    </button>
  </div>`;
}
