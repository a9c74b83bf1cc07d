import {
  afterMove,
  afterRound,
  faultOfSecret,
  hangman,
  type HangmanMove,
  type Match,
  newMatch,
} from "@wordnook/core/games/hangman";
import type { Entry } from "@wordnook/core/lists";
import { loadMessages } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import type { GameEventMap } from "../../element/published.ts";
// Hangman for a room: on a secret word or a saved list, with teams. Nothing here is saved or scored.
import { explain } from "../failures.ts";
import { fullScreenButton } from "../full-screen.ts";
import { defineGame } from "../game.ts";
import { entriesOf, playableLists, type SavedList } from "../make/lists.ts";
import { run, type View, type Visit } from "../visit.ts";
import { together as en, type TogetherMessages } from "./messages/en.ts";
import { drawSetup, type Settings, settingsFor } from "./setup.ts";

const CATALOGUES = {
  together: {
    en,
    de: async () => (await import("./messages/de.ts")).together,
    fr: async () => (await import("./messages/fr.ts")).together,
    es: async () => (await import("./messages/es.ts")).together,
  },
};

/** `?list=ID` chooses a saved list. */
export async function openTogether(visit: Visit): Promise<View> {
  const { texts, language, redraw } = visit;
  const [{ together }, lists] = await Promise.all([
    run(loadMessages(CATALOGUES, language)),
    run(playableLists),
    defineGame(hangman.kind),
  ]);
  const listOf = (wanted: string | null): SavedList | undefined => lists.find(({ id }) => id === wanted);
  let settings = settingsFor(listOf(visit.query.get("list")));
  let match = newMatch(Number(settings.teams) as 1);
  /** What the element plays. Absent while the form shows. */
  let words: readonly Entry[] | undefined;
  let lastMove: HangmanMove["type"] | undefined;
  let isOver = false;
  let fault: string | undefined;

  function set(changes: Partial<Settings>): void {
    settings = changes.words === undefined ? { ...settings, ...changes } : settingsFor(listOf(changes.words), settings);
    if (changes.teams) match = newMatch(Number(changes.teams) as 1);
    fault = undefined;
    redraw();
  }

  async function start(secret: string, clue: string): Promise<void> {
    const list = listOf(settings.words);
    if (list) {
      const reading = Effect.match(entriesOf(list, language), {
        onSuccess: (entries) => (words = entries),
        onFailure: (error) => (fault = explain(error, texts)),
      });
      await run(reading);
    } else {
      fault = faultOfSecret(secret, texts.hangman);
      if (!fault) words = [{ text: secret, ...(clue.trim() && { clue }) }];
    }
    isOver = false;
    redraw();
  }

  function showForm(): void {
    words = undefined;
    redraw();
    document.querySelector<HTMLElement>(".together :is(#secret, .primary)")?.focus();
  }

  function onStart({ target }: Event): void {
    (target as HTMLElement).focus({ preventScroll: true });
  }

  function onMove({ detail }: GameEventMap["game-move"]): void {
    lastMove = detail.type;
    match = afterMove(match, detail.type);
    redraw();
  }

  function onEnd({ detail }: GameEventMap["game-end"]): void {
    match = afterRound(match, detail.won, lastMove);
    // A list goes on by the element's own button, which would only repeat a secret word.
    isOver = settings.words === "";
    redraw();
    if (isOver) document.querySelector<HTMLElement>(".scoreboard .primary")?.focus({ preventScroll: true });
  }

  /** `easy` shows a clue from the start, and a letter of a word that has none. */
  const drawGame = (entries: readonly Entry[]): TemplateResult =>
    html`<hangman-game
      data-fit
      class=${settings.words === "" ? "secret" : ""}
      lang=${language}
      theme=${visit.theme()}
      level=${entries.some(({ clue }) => clue) && (settings.clues || settings.words === "") ? "easy" : "normal"}
      rounds=${settings.words === "" ? nothing : "all"}
      ?no-hints=${settings["no-hints"] !== ""}
      picture=${settings.picture}
      misses=${settings.misses}
      ?lowercase=${settings.lowercase !== ""}
      .words=${entries}
      @game-start=${onStart}
      @game-move=${onMove}
      @game-end=${onEnd}
    ></hangman-game>`;

  const drawWayOn = (): TemplateResult =>
    html`<button class=${isOver ? "primary" : "quiet"} @click=${showForm}>
      ${isOver ? texts.common.nextWord : html`<span aria-hidden="true">←</span><span class="name">${together.back}</span>`}
    </button>`;

  const draw = (): TemplateResult =>
    html`<div class="together projectable ${words ? "in-play" : ""}">
      <h1 class=${words ? "unseen" : ""}>${together.title}</h1>
      <div class="scoreboard">
        ${drawTeams(match, together)}
        <p class="tally">${match.played > 0 ? texts.hangman.secret.tally(match.guessed, match.played) : nothing}</p>
        <div class="actions">${words && drawWayOn()} ${fullScreenButton(texts)}</div>
      </div>
      ${words ? drawGame(words) : drawSetup({ texts, together, lists, settings, fault, set, start })}
    </div>`;
  return { title: together.title, draw };
}

/** The team at turn is marked by more than its colour, and a screen reader is told when it changes. */
function drawTeams({ points, turn }: Match, together: TogetherMessages): TemplateResult | typeof nothing {
  if (points.length < 2) return nothing;
  const teams = points.map(
    (score, team) =>
      html`<li aria-current=${team === turn ? "true" : nothing}>${together.team(team + 1)} <b>${score}</b></li>`,
  );
  return html`<ol class="teams" aria-label=${together.scoreboard}>
      ${teams}
    </ol>
    <p class="unseen" aria-live="polite">${together.turnOf(together.team(turn + 1))}</p>`;
}
