import { mapAsSvg, type Place, placeName } from "@wordnook/core/atlas";
import { type Lesson, NEW_PER_DAY, openLesson } from "@wordnook/core/learn";
import { sentenceFor } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { namerOf, type Values } from "../form/choices.ts";
import { menu, numberField } from "../form/fields.ts";
import { defineGame, drawGame, offerKeys, optionsOf, presentIn } from "../game.ts";
import type { Texts } from "../messages.ts";
import { prefer, preference } from "../preferences.ts";
import { run, type View, type Visit } from "../visit.ts";

/** A missed capital comes back after minutes, perhaps while the page is still open. */
const DUE_CHECK_MS = 30_000;

/** `wrong` and `unknown` are played as Hangman, until that `isOver`. */
interface Turn {
  readonly place: Place;
  verdict?: "right" | "wrong" | "unknown";
  isOver?: boolean;
}

export async function openLearn(visit: Visit): Promise<View> {
  const { texts, language, redraw } = visit;
  const { learn } = texts;
  let values: Values = {
    new: String(NEW_PER_DAY),
    ...Object.fromEntries([...new URLSearchParams(preference("learn")), ...visit.query]),
  };
  const { picture } = optionsOf("hangman", new URLSearchParams(), texts);
  let lesson: Lesson | undefined;
  let problem = "";
  let practice: Place[] = [];
  let turn: Turn | undefined;

  async function begin(): Promise<void> {
    const asked = values;
    const options = { region: asked.region || undefined, new: asked.new || undefined };
    const opened = await run(Effect.result(openLesson(visit.archive, language, options)));
    if (asked !== values) return;
    problem = Result.isFailure(opened) ? sentenceFor(texts.common.errors, opened.failure, namerOf(texts)) : "";
    if (Result.isFailure(opened)) return;
    lesson = opened.success;
    prefer("learn", new URLSearchParams(presentIn(values)).toString());
    practice = [];
    ask();
  }

  function ask(): void {
    const place = practice.shift() ?? lesson?.questions()[0];
    turn = place && { place };
  }

  /** The control that was used is gone by then, so the focus goes to the one that comes next. */
  function advance(change?: () => void): void {
    change?.();
    redraw();
    document.querySelector<HTMLElement>("#answer, #next, #rest")?.focus();
  }

  async function answer(current: Turn, typed: string): Promise<void> {
    if (current.verdict) return;
    current.verdict = typed ? "wrong" : "unknown";
    if (await run(lesson!.answer(current.place, typed))) Object.assign(current, { verdict: "right", isOver: true });
    advance();
  }

  function set(changes: Values): void {
    values = { ...values, ...changes };
    void begin().then(redraw);
  }

  function drawQuestion(current: Turn): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      void answer(current, (event.target as HTMLFormElement).querySelector("input")!.value.trim());
    };
    return html`<form class="answer" @submit=${submit}>
      <input
        id="answer"
        type="text"
        required
        aria-labelledby="question"
        placeholder=${learn.answer}
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
      />
      <button class="primary">${learn.check}</button>
      <button type="button" @click=${() => answer(current, "")}>${learn.dontKnow}</button>
    </form>`;
  }

  function drawOutcome(current: Turn): TemplateResult {
    const words = JSON.stringify([placeName(current.place)]);
    const game = drawGame("hangman", { words, picture, level: "easy", lang: language, theme: visit.theme() });
    const next = html`<button id="next" class="primary" @click=${() => advance(ask)}>${learn.next}</button>`;
    return html`<div class="outcome" @game-start=${offerKeys} @game-end=${() => advance(() => (current.isOver = true))}>
      ${current.verdict === "right" ? drawMap(current.place, texts) : game} ${current.isOver ? next : nothing}
    </div>`;
  }

  function drawTurn(current: Turn): TemplateResult {
    const { place, verdict } = current;
    const said =
      verdict === "right"
        ? learn.right(place.capital)
        : verdict && (current.isOver ? placeName(place) : learn[verdict]);
    const left = Math.max(practice.length, lesson!.questions().length - Number(!verdict)) + 1;
    return html`<p class="kicker">${learn.left(left)}</p>
      <h2 id="question">${learn.question(place.country)}</h2>
      <p class="verdict ${verdict}" role="status">${said}</p>
      ${keyed(current, verdict ? drawOutcome(current) : drawQuestion(current))}`;
  }

  function drawRest(open: Lesson): TemplateResult {
    const { waitMs } = open.standing();
    const practise = (): void => {
      practice = [...open.weakest()];
      advance(ask);
    };
    return html`<h2 id="rest" tabindex="-1">${learn.nothingDue}</h2>
      ${waitMs === undefined ? nothing : html`<p>${learn.comeBack(waitMs)}</p>`}
      ${open.weakest().length > 0 ? html`<button class="primary" @click=${practise}>${learn.practise}</button>` : nothing}`;
  }

  const timer = setInterval(() => {
    if (!turn) ask();
    redraw();
  }, DUE_CHECK_MS);
  visit.signal.addEventListener("abort", () => clearInterval(timer));
  await Promise.all([begin(), defineGame("hangman")]);
  const draw = (): TemplateResult => {
    const form = { texts, values, set };
    return html`
      <div class="headline">
        <h1>${learn.title}</h1>
        <p>${learn.lead}</p>
      </div>
      <div class="table">
        <div class="lesson">${turn ? drawTurn(turn) : lesson && drawRest(lesson)}</div>
        <div class="sidebar">
          ${lesson && drawStanding(lesson, texts)}
          <div class="options">${menu(form, "region")} ${numberField(form, "new")}</div>
          <div role="alert">${problem ? html`<p class="note problem">${problem}</p>` : nothing}</div>
        </div>
      </div>
    `;
  };
  return { title: learn.title, draw };
}

function drawStanding(lesson: Lesson, { learn }: Texts): TemplateResult {
  const standing = lesson.standing();
  const lines = learn.standing(standing);
  return html`<div class="standing">
    <progress aria-label=${lines[0]!} max=${standing.total} value=${standing.known}></progress>
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
  </div>`;
}

function drawMap(place: Place, { hangman }: Texts): TemplateResult {
  const { width, height, land, marker } = mapAsSvg(place.code)!;
  return html`<svg class="map" viewBox="0 0 ${width} ${height}" role="img" aria-label=${hangman.map(placeName(place))}>
      <path d=${land} />
      <circle cx=${marker.x} cy=${marker.y} r="10" />
    </svg>
    ${place.note ? html`<p class="aside">${place.note}</p>` : nothing}`;
}
