import { overviewAsSvg, REGIONS } from "@wordnook/core/atlas";
import { dueWording, headsOf, type Lesson, type State, type StudyItem } from "@wordnook/core/learn";
import { html, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
// The study list: every question with its answer, its state and when it is due, and for the capitals a map of them.
import { drawTable } from "../table.ts";
import type { Visit } from "../visit.ts";

/** Each state has a shape as well as a colour. */
const RADII: Readonly<Record<State, number>> = { new: 2.5, learning: 4.5, known: 5 };
const SIGNS: Readonly<Record<State, string>> = { new: "·", learning: "○", known: "●" };

/** A map of the whole world would heap the dots on each other, so each region has its own. */
export function drawProgress(lesson: Lesson, visit: Visit): TemplateResult {
  const items = lesson.studyList();
  if (lesson.topic.atlas.length === 0) return drawItems(lesson, items, visit);
  const sections = REGIONS.map((region) => {
    const own = items.filter(({ question }) => question.place?.region === region);
    const name = visit.texts.common.regions[region];
    if (own.length === 0) return undefined;
    return html`<section class="region">
      <h2>${name}</h2>
      ${guard([lesson], () => drawOverview(name, own, visit))} ${drawItems(lesson, own, visit)}
    </section>`;
  });
  return html`${sections}`;
}

function drawOverview(name: string, items: readonly StudyItem[], { texts: { learn } }: Visit): TemplateResult {
  const { width, height, land, dots } = overviewAsSvg(items.map(({ question }) => question.place!.code));
  const circles = items.map(
    ({ question, state }, index) =>
      svg`<circle class=${state} cx=${dots[index]!.x} cy=${dots[index]!.y} r=${RADII[state]}><title>${question.place!.capital}: ${learn.states[state]}</title></circle>`,
  );
  const legend = (["known", "learning", "new"] as const).map(
    (state) =>
      html`<span
        >${drawState(state, learn.states[state])} ${items.filter((item) => item.state === state).length}</span
      >`,
  );
  return html`<figure>
    <svg class="map" viewBox="0 0 ${width} ${height}" role="img" aria-label=${name}>
      <path d=${land} fill="currentColor" opacity="0.16" />
      ${circles}
    </svg>
    <figcaption>${legend}</figcaption>
  </figure>`;
}

function drawItems(lesson: Lesson, items: readonly StudyItem[], { texts: { learn }, language }: Visit): TemplateResult {
  const sayDue = dueWording(Date.now(), language, learn);
  const heads = [...headsOf(lesson, learn), `${learn.heads.state} · ${learn.heads.due}`];
  const rows = items.map((item) => [
    item.question.prompt,
    item.question.answer,
    html`${drawState(item.state, learn.states[item.state])} <span class="due">${sayDue(item)}</span>`,
  ]);
  return drawTable(heads, rows, "answers");
}

function drawState(state: State, name: string): TemplateResult {
  return html`<span class="state ${state}"><i aria-hidden="true">${SIGNS[state]}</i>${name}</span>`;
}
