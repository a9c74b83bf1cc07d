// The study list: the marks of past exams, every question with its answer and state, and for the capitals a map.
import { CONTINENTS } from "@wordnook/core/atlas";
import { dueWording, headsOf, type Lesson, pastExams, sayExam, type State, type StudyItem } from "@wordnook/core/learn";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { drawOverview } from "../../element/map.ts";
import { SiteElement } from "../element.ts";
import { drawTable } from "../table.ts";

/** A miss is shown in place of the state, which is always `learning` after one. */
type Badge = State | "missed";

/** The same signs as on the map, so that colour never stands alone. */
const SIGNS: Readonly<Record<Badge, string>> = { known: "●", learning: "○", missed: "✕", new: "·" };

@customElement("study-list")
export class StudyList extends SiteElement {
  @property({ attribute: false }) lesson!: Lesson;

  protected override render(): TemplateResult {
    const items = this.lesson.studyList();
    const isOwnList = this.lesson.topic.atlas.length === 0;
    return html`${this.#drawExams()} ${isOwnList ? this.#drawItems(items) : this.#drawContinents(items)}`;
  }

  #drawExams(): unknown {
    const { learn, common } = this.texts;
    const exams = pastExams(this.lesson).map(
      (exam) =>
        html`<li>
          <b>${sayExam(exam, learn, common.regions)}</b>
          ${exam.misses.length > 0 ? html`<p class="aside">${learn.misses(exam.misses)}</p>` : nothing}
        </li>`,
    );
    if (exams.length === 0) return nothing;
    return html`<section class="region exams">
      <h2>${learn.pastExams}</h2>
      <ul>
        ${exams}
      </ul>
    </section>`;
  }

  /** A map of the whole world would heap the signs on each other, so each continent has its own. */
  #drawContinents(items: readonly StudyItem[]): unknown {
    return CONTINENTS.map((continent) => {
      const own = items.filter(({ question }) => question.place?.region === continent);
      if (own.length === 0) return nothing;
      const name = this.texts.common.regions[this.lesson.topic.region ?? continent];
      const countries = own.map((item) => {
        const { code, capital } = item.question.place!;
        return { code, mark: badgeOf(item), title: `${capital}: ${this.#nameOf(badgeOf(item))}` };
      });
      const legend = (Object.keys(SIGNS) as Badge[]).map(
        (badge) =>
          html`<span>${this.#drawBadge(badge)} ${countries.filter((country) => country.mark === badge).length}</span>`,
      );
      return html`<section class="region">
        <h2>${name}</h2>
        <figure>
          ${drawOverview(countries, name)}
          <figcaption>${legend}</figcaption>
        </figure>
        ${this.#drawItems(own)}
      </section>`;
    });
  }

  #drawItems(items: readonly StudyItem[]): TemplateResult {
    const { learn } = this.texts;
    const sayDue = dueWording(Date.now(), this.language, learn);
    const rows = items.map((item) => [
      item.question.prompt,
      item.question.answer,
      html`${this.#drawBadge(badgeOf(item))} <span class="due">${sayDue(item)}</span>`,
    ]);
    return drawTable([...headsOf(this.lesson, learn), `${learn.heads.state} · ${learn.heads.due}`], rows, "answers");
  }

  #drawBadge(badge: Badge): TemplateResult {
    return html`<span class="state ${badge}"><i aria-hidden="true">${SIGNS[badge]}</i>${this.#nameOf(badge)}</span>`;
  }

  #nameOf(badge: Badge): string {
    const { learn } = this.texts;
    return badge === "missed" ? learn.missed : learn.states[badge];
  }
}

function badgeOf({ state, isMissed }: StudyItem): Badge {
  return isMissed ? "missed" : state;
}
