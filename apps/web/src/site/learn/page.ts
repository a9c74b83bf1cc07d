// The Learn page: the choice of what to learn, and a lesson, an exam or the study list.
import {
  type LessonBookmark,
  type Lesson,
  NO_DATE,
  type OpenedLesson,
  openLesson,
  sayCounts,
  sayPace,
} from "@wordnook/core/learn";
import type { Language } from "@wordnook/core/locales";
import { dayOf, lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { type PageItem, pageItem } from "../../platform/page-item.ts";
import { Page } from "../element.ts";
import { explain, type Failure } from "../failures.ts";
import { drawAlert, fold, menu, numberField, tickBox } from "../form/fields.ts";
import { defineGame } from "../game.ts";
import { namesOf, playableLists, type SavedList } from "../make/lists.ts";
import { EffectTask, type SiteServices } from "../runtime.ts";
import "../storage-warning.ts";
import "./lesson.ts";
import { requestOf } from "./remembered.ts";
import { addressOf, type Mode, MODES, remember, type Settings, settingsOf } from "./settings.ts";
import "./study-list.ts";

interface Opened extends OpenedLesson {
  /** Keeps the learner's place for as long as the tab is open. */
  readonly bookmark: PageItem<LessonBookmark>;
}

@customElement("learn-page")
export class LearnPage extends Page {
  @state() private settings!: Settings;

  readonly #lists = new EffectTask(
    this,
    () => [],
    () => playableLists,
  );
  readonly #opened = new EffectTask(
    this,
    () => [this.settings, this.#lists.value, this.language],
    (settings, lists, language) => (lists ? open(settings, lists, language) : Effect.undefined),
  );

  get pageTitle(): string {
    return this.#list ? this.texts.learn.ownTitle : this.texts.learn.title;
  }

  /** `undefined` for the capitals, which also take the place of a list that was deleted. */
  get #list(): SavedList | undefined {
    return this.#lists.value?.find(({ id }) => id === this.settings.list);
  }

  override connectedCallback(): void {
    this.settings = settingsOf(this.query);
    super.connectedCallback();
    // Only other tabs cause this event. An exam is this tab's own, and goes on.
    const catchUp = ({ key }: StorageEvent): void => {
      if (this.settings.mode !== "exam" && key?.includes("/reviews/")) this.#change({});
    };
    addEventListener("storage", catchUp, { signal: this.signal });
    // A tab that was left open overnight has another day's questions.
    let day = dayOf(Date.now());
    const followDate = (): void => {
      if (day !== dayOf(Date.now()) && this.settings.mode !== "exam") this.#change({});
      day = dayOf(Date.now());
    };
    for (const type of ["focus", "visibilitychange"]) addEventListener(type, followDate, { signal: this.signal });
  }

  /** A date belongs to the topic for which it was given, so no other change carries it along. */
  #change(changes: Partial<Settings>): void {
    this.settings = { ...this.#shownSettings(), by: undefined, ...changes };
    history.replaceState(null, "", addressOf(this.settings));
  }

  #shownSettings(): Settings {
    return { ...this.settings, list: this.#list?.id ?? "" };
  }

  protected override render(): unknown {
    if (!this.#lists.value) return nothing;
    const { learn, site } = this.texts;
    const { mode } = this.settings;
    const leads = {
      lesson: this.#list ? learn.ownLead : learn.lead,
      exam: learn.examLead,
      progress: learn.progressLead,
    };
    const { value: opened, failure } = this.#opened;
    return html`<div class="learn" data-mode=${mode}>
      <div class="headline">
        <h1>${this.pageTitle}</h1>
        <p>${leads[mode]}</p>
      </div>
      <div class="desk">
        ${this.#drawOptions(opened?.lesson)}
        <div class="study">
          <nav class="tabs" aria-label=${site.shell.learn}>${MODES.map((name) => this.#drawTab(name))}</nav>
          ${drawAlert(failure && this.#explain(failure))} ${opened && this.#drawStudy(opened)}
        </div>
        ${opened && mode !== "exam" ? this.#drawCounts(opened.lesson) : nothing}
      </div>
    </div>`;
  }

  /** Make has an option `pick` too, whose label must not stand in this page's message. */
  #explain(failure: Failure): string {
    const { common, forms, learn } = this.texts;
    if (failure._tag !== "BadOption" || failure.option !== "pick") return explain(failure, this.texts);
    return common.errors.BadOption(failure, () => forms.setting(learn.options.pick.label, undefined));
  }

  #drawTab(mode: Mode): TemplateResult {
    const { learn } = this.texts;
    const current = mode === this.settings.mode ? "page" : nothing;
    return html`<a href=${addressOf({ ...this.#shownSettings(), mode })} aria-current=${current}
      >${mode === "lesson" ? learn.lesson : learn.options[mode].label}</a
    >`;
  }

  #drawOptions(lesson: Lesson | undefined): TemplateResult {
    const { texts } = this;
    const { learn } = texts;
    const values = this.#shownSettings();
    const { mode, list, reverse } = values;
    const form = {
      texts,
      values,
      set: (changes: Partial<Settings>) => this.#change(changes),
      labels: { list: learn.list, pick: learn.options.pick.label },
    };
    const lists = this.#lists.value ?? [];
    const rare = html`${mode === "lesson" ? numberField(form, "new", String(lesson?.pace().perDay ?? "")) : nothing}
    ${tickBox(form, "reverse")}`;
    return html`<div class="options">
      ${lists.length > 0 ? menu(form, "list", { "": learn.kinds.capitals, ...namesOf(lists) }) : nothing}
      ${list ? nothing : menu(form, "region")}
      ${mode === "exam" ? numberField(form, "pick", learn.all) : this.#drawDate(lesson)}
      ${mode === "progress" ? nothing : tickBox(form, "choices")}
      ${fold(learn.moreOptions, Boolean(reverse || values.new), rare)}
    </div>`;
  }

  /** A date sets the pace, so choosing one empties the field for that. */
  #drawDate(lesson: Lesson | undefined): TemplateResult {
    const date = this.settings.by ?? lesson?.pace().exam?.date ?? NO_DATE;
    const onChange = ({ target }: Event): void =>
      this.#change({ by: (target as HTMLInputElement).value || NO_DATE, new: "" });
    return html`<div class="field" data-name="by">
      <label for="by">${this.texts.learn.options.by.label}</label>
      <input
        id="by"
        type="date"
        min=${dayOf(Date.now())}
        max="9999-12-31"
        .value=${live(date === NO_DATE ? "" : date)}
        @change=${onChange}
      />
    </div>`;
  }

  #drawStudy({ lesson, bookmark, unasked, passedDate }: Opened): TemplateResult {
    const { learn } = this.texts;
    const { mode, list } = this.settings;
    const { known, learning } = lesson.counts();
    const notes = [list && !this.#list && learn.noSuchList, passedDate && learn.pace.passed(passedDate)];
    const onStep = (): void => {
      bookmark.set(lesson.bookmark);
      this.requestUpdate();
    };
    return html`${notes.map((note) => (note ? html`<p class="note">${note}</p>` : nothing))}
    ${mode === "progress" ? html`<study-list .lesson=${lesson}></study-list>` : keyed(lesson, html`<learn-lesson .lesson=${lesson} .onStep=${onStep}></learn-lesson>`)}
    ${unasked > 0 ? html`<p class="aside">${learn.unasked(unasked)}</p>` : nothing}
    ${mode !== "exam" && known + learning > 0 ? html`<storage-warning></storage-warning>` : nothing}`;
  }

  #drawCounts(lesson: Lesson): TemplateResult {
    const { learn } = this.texts;
    const counts = lesson.counts();
    const lines = sayCounts(counts, learn);
    return html`<p class="pace aside" role="status">${sayPace(lesson, learn, this.texts.common.regions)}</p>
      <div class="counts">
        <progress aria-label=${lines[0]!} max=${counts.total} value=${counts.known}></progress>
        <ul>
          ${lines.map((line) => html`<li>${line}</li>`)}
        </ul>
      </div>`;
  }
}

const open = Effect.fnUntraced(function* (
  settings: Settings,
  lists: readonly SavedList[],
  language: Language,
): Effect.fn.Return<Opened, Failure, SiteServices> {
  const list = lists.find(({ id }) => id === settings.list);
  yield* lazily(() => defineGame("hangman"));
  const opened = yield* openLesson(yield* requestOf(settings, list, language));
  remember({ ...settings, list: list?.id ?? "" });

  const { lesson } = opened;
  const { mode, choices, pick } = settings;
  const kind = mode === "exam" ? [pick, choices] : [lesson.pace().perDay];
  const bookmark = pageItem<LessonBookmark>(
    `wordnook-site/learn/${[mode, ...kind, ...lesson.topic.id].join()}`,
    "sessionStorage",
  );
  const place = bookmark.get();
  if (place) lesson.resume(place);
  return { ...opened, bookmark };
});
