// The part of the form that says which words to use, and how they were read.
import { html, nothing, type TemplateResult } from "lit";
import { type Choices, choicesOf } from "../form/choices.ts";
import type { ListFile } from "../form/drafts.ts";
import { fileButton, fold, type Form, menu, segments, textArea, tickBox, usesAny } from "../form/fields.ts";
import { listFields } from "../form/options.ts";
import type { Texts } from "../messages.ts";
import type { Report } from "./order.ts";

interface OwnList {
  readonly file: ListFile | undefined;
  readonly report: Report | undefined;
  /** The report is of what the form held a moment ago. */
  readonly isStale: boolean;
  readonly onFile: (file: File | undefined) => unknown;
}

export function listForm(form: Form, own: OwnList): TemplateResult {
  return html`${segments(form, "source")} ${form.values.source === "own" ? ownList(form, own) : listFields(form)}`;
}

function ownList(form: Form, { file, report, isStale, onFile }: OwnList): TemplateResult {
  const { make } = form.texts.forms;
  const isExample = !file && !form.values.words?.trim();
  const chosen = html`<b dir="auto">${file?.name}</b>
    <button class="quiet" @click=${() => onFile(undefined)}>${make.removeFile}</button>`;
  return html`
    ${file ? nothing : textArea(form, "words", 7, make.example.split("\n").slice(0, 5).join("\n") + "\n…")}
    <div class="drop">${fileButton(make.chooseFile, onFile)} ${file ? chosen : html`<span>${make.drop}</span>`}</div>
    <div class="report" aria-busy=${isStale}>
      <p role="status">${isExample ? make.isExample : report && drawCounts(report, form.texts)}</p>
      ${report && !isExample ? drawReport(report, form.texts) : nothing}
    </div>
    ${readingOptions(form, report)}
  `;
}

function drawCounts({ entryCount, skippedCount }: Report, { forms: { make } }: Texts): TemplateResult {
  return html`<b>${make.read(entryCount)}${skippedCount > 0 ? `, ${make.skipped(skippedCount)}` : ""}</b>`;
}

export function drawReport(report: Report, { forms: { make } }: Texts): TemplateResult {
  const { skippedCount, skipped, passedOver, notices } = report;
  const list = html`<ul tabindex="0" aria-label=${make.skipped(skippedCount)}>
    ${skipped.map(
      ({ line, text, reason }) =>
        html`<li>
          ${make.line(line)}: <b><bdi>${text}</bdi></b> – ${reason}
        </li>`,
    )}
    ${skippedCount > skipped.length ? html`<li>${make.andMore(skippedCount - skipped.length)}</li>` : nothing}
  </ul>`;
  return html`
    ${skippedCount > 0 ? list : nothing}
    ${passedOver.length > 0 ? html`<p>${make.passedOver}: ${passedOver.join("; ")}</p>` : nothing}
    ${notices.map((notice) => html`<p class="note">${notice}</p>`)}
  `;
}

function readingOptions(form: Form, report: Report | undefined): TemplateResult {
  const { texts, values } = form;
  const { sheets = [], columns = [], notices = [] } = report ?? {};
  // Any text can be read as a table, and a choice that no longer fits the list must stay in sight to be undone.
  const withChosen = (names: readonly string[], chosen: string | undefined): Choices =>
    Object.fromEntries([...names, chosen].flatMap((name) => (name ? [[name, name]] : [])));
  const columnMenu = (name: "column" | "clue-column"): TemplateResult =>
    menu(form, name, {
      ...withChosen(columns.length > 0 ? columns : ["1", "2", "3"], values[name]),
      ...choicesOf(name, texts),
    });
  const sheetChoices = { ...withChosen(sheets, values.sheet), "": texts.forms.choices.automatic };
  const isInUse = usesAny(form, "sheet", "column", "clue-column", "header", "phrases");
  return fold(
    texts.forms.make.groups.reading,
    isInUse || sheets.length > 1 || columns.length > 1 || notices.length > 0,
    html`${sheets.length > 1 || values.sheet ? menu(form, "sheet", sheetChoices) : nothing} ${columnMenu("column")}
    ${columnMenu("clue-column")} ${menu(form, "header")} ${values.for === "salad" ? tickBox(form, "phrases") : nothing}`,
  );
}
