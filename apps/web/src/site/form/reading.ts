// What was read from the user's own list, and the fields that correct it.
import { ENCODINGS } from "@wordnook/core/lists";
import { html, nothing, type TemplateResult } from "lit";
import type { Texts } from "../messages.ts";
import { drawTable } from "../table.ts";
import { choicesOf } from "./choices.ts";
import { fold, menu } from "./fields.ts";
import { optionField, optionFields, type OptionForm, usesAny } from "./options.ts";
import type { Report } from "./report.ts";
import { readingRows } from "./values.ts";

/** A workbook of themes has dozens of columns to pass over. */
const MOST_NAMED = 4;

export function drawCounts({ entryCount, skippedCount }: Report, { forms: { reading } }: Texts): TemplateResult {
  return html`<b>${reading.read(entryCount)}${skippedCount > 0 ? `, ${reading.skipped(skippedCount)}` : ""}</b>`;
}

export function drawReport(report: Report, texts: Texts): TemplateResult {
  const { entryCount, skippedCount, passedOver, notices } = report;
  const more = passedOver.length - MOST_NAMED;
  const named = more > 0 ? [...passedOver.slice(0, MOST_NAMED), texts.forms.reading.andMore(more)] : passedOver;
  return html`
    ${entryCount > 0 ? drawEntries(report, texts) : nothing} ${skippedCount > 0 ? drawSkipped(report, texts) : nothing}
    ${passedOver.length > 0 ? html`<p>${texts.forms.reading.passedOver}: ${named.join("; ")}</p>` : nothing}
    ${notices.map((notice) => html`<p class="note">${notice}</p>`)}
  `;
}

function drawEntries({ entries, entryCount, hasClues, groups }: Report, { forms: { reading } }: Texts): TemplateResult {
  const columns = (["text", "clue", "group"] as const).filter(
    (column) => ({ text: true, clue: hasClues, group: groups.length > 0 })[column],
  );
  const heads = columns.map((column) => reading.columns[column]);
  const rows = entries.map((entry) => columns.map((column) => entry[column]));
  return html`<div class="entries" tabindex="0" role="group" aria-label=${reading.table}>
    ${drawTable(heads, rows)}
    ${entryCount > entries.length ? html`<p>${reading.andMore(entryCount - entries.length)}</p>` : nothing}
  </div>`;
}

function drawSkipped({ skipped, skippedCount }: Report, { forms: { reading } }: Texts): TemplateResult {
  return html`<ul tabindex="0" aria-label=${reading.skipped(skippedCount)}>
    ${skipped.map(
      ({ line, text, reason }) =>
        html`<li>
          ${reading.line(line)}: <b><bdi>${text}</bdi></b> – ${reason}
        </li>`,
    )}
    ${skippedCount > skipped.length ? html`<li>${reading.andMore(skippedCount - skipped.length)}</li>` : nothing}
  </ul>`;
}

/** They unfold where the reading is in doubt. */
export function readingFields(form: OptionForm, report: Report | undefined, isFile: boolean): TemplateResult {
  const { texts, values } = form;
  const { sheets = [], columns = [], groups = [], notices = [] } = report ?? {};
  // Any text can be read as a table.
  const anyColumns = columns.length > 0 ? columns : ["1", "2", "3"];
  const menus: Readonly<Record<string, readonly string[]>> = {
    sheet: sheets.length > 1 ? sheets : [],
    column: anyColumns,
    "clue-column": anyColumns,
    group: groups,
    header: ["yes", "no"],
    encoding: sheets.length > 0 ? [] : ENCODINGS,
  };
  const rows = readingRows(values, isFile);
  const fields = optionFields(form, rows, (_, name, row) => {
    if (!menus[name]) return optionField(form, name, row);
    // A choice that no longer fits the list must stay in sight to be undone.
    const offered = [...menus[name], values[name]].flatMap((value) => (value ? [[value, value]] : []));
    const added = choicesOf(name, texts);
    return offered.length > 0
      ? menu(form, name, { "": texts.forms.automatic, ...added, ...Object.fromEntries(offered), ...added })
      : nothing;
  });
  const isInDoubt = notices.length > 0 || sheets.length > 1 || report?.entryCount === 0;
  return fold(texts.forms.folds.reading, isInDoubt || usesAny(form, rows), fields);
}
