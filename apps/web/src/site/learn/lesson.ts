import { placeName } from "@wordnook/core/atlas";
import {
  headsOf,
  type Lesson,
  type Marked,
  type QuestionStep,
  type Resting,
  sayMark,
  sayQuestion,
  sayVerdict,
} from "@wordnook/core/learn";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { ignoreSecondTap } from "../../element/controls.ts";
import { drawMap } from "../../element/map.ts";
import { drawGame, offerKeys, optionsOf } from "../game.ts";
// Draws a lesson's step, and passes on what the learner does.
import { drawTable } from "../table.ts";
import { run, type Visit } from "../visit.ts";

/** What a control does to the lesson. */
type Action = () => Effect.Effect<void> | void;

export function drawLesson(lesson: Lesson, visit: Visit): TemplateResult {
  const { step } = lesson;
  const drawn =
    step.kind === "resting"
      ? drawRest(lesson, step, visit)
      : step.kind === "marked"
        ? drawMark(lesson, step, visit)
        : drawQuestion(lesson, step, visit);
  return html`${keyed(lesson, html`<div class="lesson" data-step=${step.kind}>${drawn}</div>`)}`;
}

/**
 * The control that was used may be gone, so the focus goes to the one that comes next. That must happen within the tap,
 * or a phone would not open its keyboard: so the lesson moves on at once, and only its saving may take longer.
 */
function act(action: Action, { redraw }: Visit): void {
  void run(action() ?? Effect.void);
  redraw();
  document.querySelector<HTMLElement>("#answer, .takes-focus")?.focus({ preventScroll: true });
  document.querySelector(".lesson .kicker, .takes-focus")?.scrollIntoView({ block: "nearest" });
}

function onClick(action: Action, visit: Visit): (event: MouseEvent) => void {
  return (event) => {
    event.preventDefault();
    act(action, visit);
    if (event.detail > 0) ignoreSecondTap(document.querySelectorAll(".lesson :is(button, .practice)"));
  };
}

/** Where there is a keyboard. On a phone the keys would cover the page before it was seen. */
function focusAtFirst(field: Element | undefined): void {
  if (!field || !matchMedia("(pointer: fine)").matches) return;
  requestAnimationFrame(() => document.activeElement?.matches("body, main") && (field as HTMLElement).focus());
}

function drawQuestion(lesson: Lesson, step: QuestionStep, visit: Visit): TemplateResult {
  const { learn, hangman } = visit.texts;
  const { kind, question, position, total } = step;
  const { place } = question;
  const isAnswered = kind === "answered";
  const tone = isAnswered ? (step.isRight ? "right" : "shown") : kind === "asking" ? "near" : "wrong";
  // Names on the map would give the answer away.
  const map = (): unknown =>
    drawMap(
      place!,
      isAnswered ? { label: hangman.map(placeName(place!)), atlas: lesson.topic.atlas } : { label: learn.whereItIs },
    );
  return html`<div class="turn">
      <p class="kicker">${learn.left(total - position + 1)}</p>
      <h2 id="question" dir="auto">${sayQuestion(lesson, question, learn)}</h2>
      <p class="verdict ${tone}" role="status">${sayVerdict(step, learn)}</p>
      ${drawControls(lesson, step, visit)}
      ${isAnswered && place?.note ? html`<p class="aside">${place.note}</p>` : nothing}
    </div>
    ${place && !lesson.isExam && kind !== "hangman" ? guard([place, isAnswered], map) : nothing}`;
}

function drawControls(lesson: Lesson, step: QuestionStep, visit: Visit): TemplateResult {
  const { texts, language } = visit;
  const { learn } = texts;
  const show: Action = () => lesson.show();
  switch (step.kind) {
    case "asking":
      return drawForm(lesson, visit);
    case "missed":
      return html`<div class="actions">
        <button class="primary takes-focus" @click=${onClick(show, visit)}>${learn.show}</button>
        <button @click=${onClick(() => lesson.playHangman(), visit)}>${learn.asHangman}</button>
      </div>`;
    case "hangman": {
      const { round } = step.session;
      const { picture = round.puzzle.picture } = optionsOf("hangman", new URLSearchParams(), texts);
      const puzzle = { ...round.puzzle, picture: picture as typeof round.puzzle.picture };
      return html`<div class="practice" @game-start=${startPractice} @game-end=${() => act(show, visit)}>
        ${drawGame("hangman", { lang: language, theme: visit.theme() }, { round: { ...round, puzzle }, hooks: { isPractice: true } })}
        <button class="quiet" @click=${onClick(show, visit)}>${learn.show}</button>
      </div>`;
    }
    case "answered":
      return html`<div class="actions">${nextButton(lesson, learn.next, visit)}</div>`;
  }
}

function startPractice(event: Event): void {
  offerKeys(event);
  requestAnimationFrame(() => document.querySelector(".lesson")?.scrollIntoView({ block: "nearest" }));
}

/** In an exam one field serves every question, so that a phone's keyboard stays open. */
function drawForm(lesson: Lesson, visit: Visit): TemplateResult {
  const { learn } = visit.texts;
  function reply(action: (typed: string) => Effect.Effect<void>): (event: MouseEvent) => void {
    return onClick(() => {
      const field = document.querySelector<HTMLInputElement>("#answer")!;
      const typed = field.value;
      // After a near miss the text stays, to be mended.
      if (lesson.isExam || typed.trim() === "") field.value = "";
      return action(typed);
    }, visit);
  }
  return html`<form class="reply">
    <input
      id="answer"
      type="text"
      dir="auto"
      maxlength="500"
      aria-labelledby="question"
      placeholder=${learn.placeholder[lesson.topic.sought]}
      enterkeyhint="go"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      ${ref(focusAtFirst)}
    />
    <button class="primary" @click=${reply((typed) => lesson.answer(typed))}>${learn.check}</button>
    <button type="button" @click=${reply(() => lesson.giveUp())}>${learn.dontKnow}</button>
  </form>`;
}

function nextButton(lesson: Lesson, label: string, visit: Visit): TemplateResult {
  return html`<button class="primary takes-focus" @click=${onClick(() => lesson.next(), visit)}>${label}</button>`;
}

function drawRest(lesson: Lesson, { waitMs, canPractise }: Resting, visit: Visit): TemplateResult {
  const { learn } = visit.texts;
  return html`<div class="turn">
    <h2 class="takes-focus" tabindex="-1">${learn.nothingDue}</h2>
    ${waitMs === undefined ? nothing : html`<p>${learn.comeBack(waitMs)}</p>`}
    ${canPractise ? nextButton(lesson, learn.practise, visit) : nothing}
  </div>`;
}

function drawMark(lesson: Lesson, step: Marked, visit: Visit): TemplateResult {
  const { learn } = visit.texts;
  const { misses } = step;
  const rows = misses.map(({ question, typed }) => [question.prompt, question.answer, typed || "–"]);
  const table = drawTable([...headsOf(lesson, learn), learn.heads.typed], rows, "answers");
  return html`<div class="turn">
    <h2 class="takes-focus" tabindex="-1">${sayMark(step, learn)}</h2>
    ${misses.length > 0 ? nothing : html`<p class="verdict right">${learn.noMisses}</p>`}
    <div class="actions">
      ${misses.length > 0 ? nextButton(lesson, learn.retry, visit) : nothing}
      <button @click=${onClick(() => lesson.startExam(), visit)}>${learn.examAgain}</button>
    </div>
    ${misses.length > 0 ? table : nothing}
  </div>`;
}
