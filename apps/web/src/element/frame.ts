// What stands around any game: the header, the status line and the buttons.
import {
  type GameTypes,
  endsSet,
  hasMoves,
  hidesOffTheClock,
  numberInSet,
  sayEnding,
  sayRemarks,
  sayVerdict,
  type Session,
  subjectOf,
} from "@wordnook/core/engine";
import { clockText } from "@wordnook/core/services";
import { html, nothing, type TemplateResult } from "lit";
import type { GameController } from "./controller.ts";
import { card, cardToggle, copyButton, summary } from "./results.ts";

/** What a game puts into the frame. */
export interface Scene {
  readonly stage: TemplateResult;
  /** Stands in the status line until there is something to report. */
  readonly invitation: string;
  /** The same, but shown even to a newcomer, who is otherwise told how to play. */
  readonly instruction?: string | undefined;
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
  const title = game.heading || game.ownTexts.title;
  const outcome = session?.outcome ?? "";
  const celebrates = outcome === "won" && !session?.isReopened;
  return html`<div class="fit">
    <div
      part="game"
      class="game ${outcome} ${game.isNewcomer ? "newcomer" : ""}"
      role="group"
      lang=${game.source.language}
      aria-label=${title}
      aria-busy=${game.isLoading}
    >
      <div part="header" class="header"><b part="title" dir="auto">${title}</b>${session && header(game, session)}</div>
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

function header<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>): TemplateResult {
  const { common } = game.texts;
  const { round, remainingMs, shownMs } = session;
  const { origin, puzzle, set } = round;
  // Without its board, a result may be that of another puzzle than the one that was dealt today.
  const subject = session.hasBoard ? subjectOf(round, common).join(" · ") : common.daily;
  const level = (origin.daily ?? origin.pastDay) ? subject : common.levels[puzzle.level];
  const offersLastCard = game.withCard && game.withCard !== session;
  return html`${set && html`<span part="progress">${common.outOf(numberInSet(set), set.length)}</span>`}
    ${offersLastCard ? cardToggle(game, common.lastCard) : game.heading ? "" : html`<span part="level">${level}</span>`}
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
      ${session.hasBoard ? scene.stage : html`<div class="boardless">${summary(game, session)}</div>`}
      ${isCovered ? html`<p class="cover">${game.texts.element.covered}</p>` : ""}
      ${game.withCard && game.card.isOpen ? card(game, game.withCard) : ""}
    </div>
    <div class="footer">
      <p part="status" class="status" role="status">${status(game, session, scene)}</p>
      ${session.isOver ? nextStep(game, session) : toolbar(game, session, scene)}
    </div>`;
}

function status<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>, scene: Scene): TemplateResult {
  const { ending, texts } = game;
  const { common } = texts;
  const uncounted = game.hooks.isUncounted?.() && texts.element.firstTryCounts;
  const records = ending ? sayEnding(ending, common) : [];
  const remarks = [...sayRemarks(session, common), uncounted, game.trouble, scene.remark, ...records, game.status];
  const text = remarks.filter(Boolean).join(" ");
  // The streak stands in the daily result, which is not announced.
  const streak = ending?.streak ? common.streak(ending.streak) : "";
  return html`${verdict(game, session)} <span>${text || (session.isOver ? "" : invitation(game, session, scene))}</span>
    <span class="spoken">${session.hasBoard ? scene.spoken : ""} ${streak}</span>`;
}

function verdict<Of extends GameTypes>(game: GameController<Of>, session: Session<Of>): TemplateResult | undefined {
  const { common } = game.texts;
  const { isPractice, hasOwnEnding } = game.hooks;
  const { result, isScored } = session;
  if (!result) return undefined;
  // The points of a set's last word would be taken for those of the set.
  const hasPoints = result.won && isScored && !isPractice && !hasOwnEnding && !endsSet(session);
  return html`<b>${isPractice && !result.won ? common.unsolved : sayVerdict(session, common)}</b>
    <span part="score">${hasPoints ? common.points(result.score) : ""}</span><br />`;
}

function invitation<Of extends GameTypes>(game: GameController<Of>, { round }: Session<Of>, scene: Scene): unknown {
  if (scene.instruction) return scene.instruction;
  if (!game.isNewcomer || hasMoves(round)) return scene.invitation;
  return html`<span part="how-to-play">${game.ownTexts.howToPlay.map((line) => html`<span>${line} </span>`)}</span>`;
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
  const { common, element } = game.texts;
  const next = game.series?.next;
  const isNextWord = next === "next-word";
  const hasResult = session.result?.day !== undefined && session.isScored;
  const hasOwnCard = game.withCard === session;
  const again = html`<button
    part="button play-again ${isNextWord ? "next" : ""}"
    class=${hasResult || (hasOwnCard && game.card.isOpen) ? "quiet" : "next"}
    @click=${() => game.newGame()}
  >
    ${isNextWord ? common.nextWord : common.playAgain}
  </button>`;
  return html`<div class="buttons">
    ${hasResult ? copyButton(game) : hasOwnCard ? cardToggle(game, element.showCard) : ""}
    ${isNextWord || (next !== "none" && !game.hooks.hasOwnEnding) ? again : nothing}
    <slot name="onward"></slot>
  </div>`;
}
