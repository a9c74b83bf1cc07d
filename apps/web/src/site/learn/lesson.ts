// Draws a lesson's step, and passes on what the learner does.
import { placeName } from "@wordnook/core/atlas";
import type { Round } from "@wordnook/core/engine";
import type { Hangman } from "@wordnook/core/games/hangman";
import {
  choiceMeantBy,
  DOUBLED_ENTER_MS,
  keysOfChoices,
  type Lesson,
  type End,
  missTable,
  type QuestionStep,
  sayOffer,
  sayEnd,
  sayNotes,
  sayQuestion,
  sayVerdict,
  sayWait,
  type Step,
} from "@wordnook/core/learn";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { ignoreSecondTap } from "../../element/controls.ts";
import { drawMap } from "../../element/map.ts";
import { SiteElement } from "../element.ts";
import { drawGame, offerKeys, optionsOf } from "../game.ts";
import { run } from "../runtime.ts";
import { drawTable } from "../table.ts";

/** A miss comes back after minutes, perhaps while the page is still open. */
const DUE_CHECK_MS = 30_000;

/** What a control does to the lesson. */
type Action = (lesson: Lesson) => Effect.Effect<void> | void;

@customElement("learn-lesson")
export class LessonElement extends SiteElement {
  /** It stays the same for as long as the element lives. */
  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) onStep!: () => void;

  @state() private step!: Step;
  @query("#answer") private field!: HTMLInputElement | null;

  /** The round of Hangman, with the picture that the player last chose. The game starts again if it is replaced. */
  #practice: Round<Hangman> | undefined;
  /** When Enter was pressed, if it was the last key. */
  #enterAt = Number.NEGATIVE_INFINITY;

  override connectedCallback(): void {
    this.step = this.lesson.step;
    super.connectedCallback();
    const timer = setInterval(() => this.#act((lesson) => lesson.refresh()), DUE_CHECK_MS);
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has("step") || this.step.kind !== "hangman") return;
    const { round } = this.step.session;
    const { picture = round.puzzle.picture } = optionsOf("hangman", new URLSearchParams(), this.texts);
    this.#practice = { ...round, puzzle: { ...round.puzzle, picture: picture as typeof round.puzzle.picture } };
  }

  /** Only where there is a keyboard. On a phone the keys would cover the page before it was seen. */
  protected override firstUpdated(): void {
    if (!matchMedia("(pointer: fine)").matches) return;
    requestAnimationFrame(() => document.activeElement?.matches("body, main") && this.#focus());
  }

  #focus(): void {
    this.querySelector<HTMLElement>("#answer, .takes-focus")?.focus({ preventScroll: true });
  }

  /** The lesson moves on at once, and only its saving may take longer. */
  #act(action: Action): void {
    void run(action(this.lesson) ?? Effect.void);
    this.step = this.lesson.step;
    this.onStep();
  }

  /**
   * The control that was used may be gone, so the focus goes to the one that comes next. That must happen within the
   * tap, or a phone would not open its keyboard, so the update is not left for later.
   */
  #on(action: Action): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      this.#act(action);
      this.performUpdate();
      this.#focus();
      // The map is brought into view too, unless a phone's keyboard needs the room.
      this.querySelector("question" in this.step && !this.field ? ".lesson" : ".turn")?.scrollIntoView({
        block: "nearest",
      });
      if (event instanceof MouseEvent && event.detail > 0) ignoreSecondTap(this.querySelectorAll("button, .practice"));
    };
  }

  #onKey(event: KeyboardEvent): void {
    const isEnter = event.key === "Enter";
    if (isEnter && event.timeStamp - this.#enterAt < DOUBLED_ENTER_MS) return event.preventDefault();
    this.#enterAt = isEnter ? event.timeStamp : Number.NEGATIVE_INFINITY;
    const choices = ("choices" in this.step && this.step.choices) || [];
    const isPlain = !event.repeat && !event.ctrlKey && !event.altKey && !event.metaKey;
    if (isPlain && keysOfChoices(choices).includes(event.key))
      this.#on((lesson) => lesson.choose(choiceMeantBy(event.key, choices)!))(event);
  }

  protected override render(): TemplateResult {
    const { step } = this;
    return html`<div class="lesson" data-step=${step.kind} @keydown=${(event: KeyboardEvent) => this.#onKey(event)}>
      ${"question" in step ? this.#drawQuestion(step) : this.#drawEnd(step)}
    </div>`;
  }

  #drawQuestion(step: QuestionStep): TemplateResult {
    const { lesson, texts } = this;
    const { learn, hangman } = texts;
    const { kind, question, position, total, isRepeat } = step;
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
        <p class="kicker">${isRepeat ? `${learn.onceMore} · ` : ""}${learn.left(total - position + 1)}</p>
        <h2 id="question" dir="auto">${sayQuestion(lesson, question, learn)}</h2>
        <p class="verdict ${tone}" role="status">${sayVerdict(lesson, step, learn)}</p>
        ${this.#drawControls(step)} ${isAnswered && place?.note ? html`<p class="aside">${place.note}</p>` : nothing}
        ${lesson.isExam && position > 1 ? this.#button("quiet", learn.startAgain, () => lesson.startExam()) : nothing}
      </div>
      ${place && !lesson.isExam && kind !== "hangman" ? guard([place, isAnswered], map) : nothing}`;
  }

  #drawControls(step: QuestionStep): TemplateResult {
    const { learn } = this.texts;
    switch (step.kind) {
      case "asking":
        if (!step.choices) return this.#drawForm();
        return html`${this.#drawChoices(step.choices, "takes-focus")}
        ${this.#button("quiet", learn.dontKnow, (lesson) => lesson.giveUp())}`;
      case "missed":
        return html`${
            step.choices &&
            html`<p class="aside">${learn.whichOne}</p>
              ${this.#drawChoices(step.choices)}`
          }
          <div class="actions">
            ${this.#button("quiet takes-focus", learn.show, (lesson) => lesson.show())}
            ${this.#button("quiet", learn.asHangman, (lesson) => lesson.playHangman())}
          </div>`;
      case "hangman":
        return this.#drawHangman();
      case "answered":
        return this.#button("primary takes-focus", learn.next, (lesson) => lesson.next());
    }
  }

  #button(kind: string, label: string, action: Action): TemplateResult {
    return html`<button type="button" class=${kind} @click=${this.#on(action)}>${label}</button>`;
  }

  /** The group takes the focus, and not its first choice, which a second Enter would pick. */
  #drawChoices(choices: readonly string[], kind = ""): TemplateResult {
    const keys = keysOfChoices(choices);
    return html`<div class="choices ${kind}" role="group" aria-labelledby="question" tabindex="-1">
      ${choices.map(
        (choice, index) =>
          html`<button
            dir="auto"
            aria-keyshortcuts=${keys[index]!}
            @click=${this.#on((lesson) => lesson.choose(choice))}
          >
            <kbd aria-hidden="true">${keys[index]}</kbd>${choice}
          </button>`,
      )}
    </div>`;
  }

  /** In an exam one field serves every question, so that a phone's keyboard stays open. */
  #drawForm(): TemplateResult {
    const { learn } = this.texts;
    const check: Action = (lesson) => {
      const typed = this.field!.value;
      // After a near miss the text stays, to be mended.
      if (lesson.isExam || typed.trim() === "") this.field!.value = "";
      return lesson.answer(typed);
    };
    const giveUp: Action = (lesson) => {
      this.field!.value = "";
      return lesson.giveUp();
    };
    return html`<form class="reply">
      <input
        id="answer"
        type="text"
        dir="auto"
        maxlength="500"
        aria-labelledby="question"
        placeholder=${learn.placeholder[this.lesson.topic.sought]}
        enterkeyhint="go"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
      />
      <button class="primary" @click=${this.#on(check)}>${learn.check}</button>
      ${this.#button("", learn.dontKnow, giveUp)}
    </form>`;
  }

  #drawHangman(): TemplateResult {
    const { language, theme, texts } = this;
    const show: Action = (lesson) => lesson.show();
    const onStart = (event: Event): void => {
      offerKeys(event);
      requestAnimationFrame(() => this.querySelector(".lesson")?.scrollIntoView({ block: "nearest" }));
    };
    return html`<div class="practice" @game-start=${onStart} @game-end=${this.#on(show)}>
      ${drawGame("hangman", { lang: language, theme, "data-fit": true }, { round: this.#practice, isPractice: true })}
      ${this.#button("quiet", texts.learn.show, show)}
    </div>`;
  }

  #drawEnd(end: End): TemplateResult {
    const { lesson } = this;
    const { learn } = this.texts;
    const [heads = [], ...rows] = missTable(lesson, end.misses, learn);
    const offers = end.offers.map((offer, index) =>
      this.#button(index === 0 ? "primary" : "", sayOffer(offer, learn), () => lesson.accept(offer)),
    );
    return html`<div class="turn">
        <h2 class="takes-focus" tabindex="-1">${sayEnd(end, learn)}</h2>
        ${end.total > 0 && rows.length === 0 ? html`<p class="verdict right">${learn.noMisses}</p>` : nothing}
        <p>${sayWait(end, learn)}</p>
        <div class="actions">
          ${offers} ${lesson.isExam ? this.#button("", learn.examAgain, () => lesson.startExam()) : nothing}
        </div>
      </div>
      ${rows.length > 0 ? drawTable(heads, rows, "answers") : nothing}
      ${sayNotes(lesson, end.misses, learn).map((note) => html`<p class="aside">${note}</p>`)}`;
  }
}
