// Embed's form: where the game is to go, its words, the options that most people change, and the rest in folds.
import { type OptionTable, rowsWhere } from "@wordnook/core/options";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Form, segments, textArea } from "../form/fields.ts";
import { listFields } from "../form/list.ts";
import { foldedFields, optionFields } from "../form/options.ts";
import { drawCounts, drawReport, readingFields } from "../form/reading.ts";
import type { Report } from "../form/report.ts";

export const WAYS = ["script", "frame", "block"] as const;

export type Way = (typeof WAYS)[number];

const FIRST_ROWS = new Set(["heading", "level", "theme", "daily"]);

export function wayField({ texts, set }: Form, chosen: Way): TemplateResult {
  const { where, ways } = texts.forms.embed;
  const cards = WAYS.map(
    (way) =>
      html`<label class="tick">
        <input type="radio" name="way" .checked=${live(way === chosen)} @change=${() => set({ way })} />
        <span><b>${ways[way].label}</b> <small>${ways[way].hint}</small></span>
      </label>`,
  );
  return html`<fieldset class="embed-ways">
    <legend>${where}</legend>
    ${cards}
  </fieldset>`;
}

export function embedFields(form: Form, rows: OptionTable, report: Report | undefined): TemplateResult {
  const { texts, values } = form;
  const { make, folds } = texts.forms;
  const first = rowsWhere(rows, (_, key) => FIRST_ROWS.has(key));
  const more = rowsWhere(rows, ({ tier }, key) => tier !== "advanced" && !FIRST_ROWS.has(key));
  const advanced = rowsWhere(rows, ({ tier }) => tier === "advanced");
  const ownList = html`${textArea(form, "words", 6, make.example)}
    <div class="report">
      <p role="status">${report ? drawCounts(report, texts) : make.isExample}</p>
      ${report && drawReport(report, texts)}
    </div>
    ${readingFields(form, report, false)}`;
  return html`
    ${segments(form, "for")} ${segments(form, "source")} ${values.source === "own" ? ownList : listFields(form)}
    ${optionFields(form, first)} ${foldedFields(form, folds.puzzle, more)}
    ${foldedFields(form, folds.advanced, advanced)}
  `;
}
