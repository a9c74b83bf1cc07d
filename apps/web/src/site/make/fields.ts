// Make's form: the words, the few options that most teachers change, and the rest in folds.
import { PUZZLE_OPTIONS } from "@wordnook/core/engine";
import { GAME_KINDS, GAMES } from "@wordnook/core/games";
import { type OptionRow, type OptionTable, rowsWhere } from "@wordnook/core/options";
import type { ListContent } from "@wordnook/core/progress";
import { html, nothing, type TemplateResult } from "lit";
import { FIRST_GAME, gameIn, MASK } from "../form/choices.ts";
import { fieldLabel, fileButton, type Form, problemAt, segments, textArea, textField } from "../form/fields.ts";
import { listFields } from "../form/list.ts";
import { foldedFields, optionFields, type OptionForm } from "../form/options.ts";
import { drawCounts, drawReport, readingFields } from "../form/reading.ts";
import type { Report } from "../form/report.ts";
import { isExample } from "./request.ts";

interface Shown {
  readonly list: ListContent;
  readonly rows: OptionTable;
  readonly report: Report | undefined;
  /** The report is of what the form held a moment ago. */
  readonly isStale: boolean;
  /** Takes a file for the field of that name. */
  readonly onFile: (name: string, file: File) => unknown;
  readonly onRemoveFile: () => void;
}

/** With the game, the source, the title, the words and the file, these are all that a teacher sees at first. */
const FIRST_ROWS = ["exercise", "level", "count", "solution"];

export function makeFields(plain: Form, shown: Shown): TemplateResult {
  const form: OptionForm = { ...plain, fileField: (name) => fileField(plain, name, shown) };
  const { texts, values } = form;
  const { folds } = texts.forms;
  const games = [...new Set([FIRST_GAME, ...GAME_KINDS])].map((kind) => [kind, texts[kind].heading]);
  const first = [...FIRST_ROWS, ...(shown.report?.hasClues ? ["wordList"] : [])];
  const ofPuzzle = { ...PUZZLE_OPTIONS, ...GAMES[gameIn(values)].options };
  const foldOf = ({ tier }: OptionRow, key: string): keyof typeof folds =>
    tier === "advanced" ? "advanced" : key in ofPuzzle || key === "lang" ? "puzzle" : "page";
  const folded = rowsWhere(shown.rows, (_, key) => key !== "title" && !first.includes(key));
  const rowsIn = (fold: string): OptionTable => rowsWhere(folded, (row, key) => foldOf(row, key) === fold);
  return html`
    ${segments(form, "for", Object.fromEntries(games))} ${segments(form, "source")} ${textField(form, "title")}
    ${values.source === "builtIn" ? [listFields(form), problemAt(form, "file")] : ownList(form, shown)}
    ${optionFields(form, Object.fromEntries(first.flatMap((key) => (shown.rows[key] ? [[key, shown.rows[key]]] : []))))}
    ${(["puzzle", "page", "advanced"] as const).map((fold) => foldedFields(form, folds[fold], rowsIn(fold)))}
  `;
}

function ownList(form: OptionForm, { list, report, isStale, onFile, onRemoveFile }: Shown): TemplateResult {
  const { texts } = form;
  const { make } = texts.forms;
  const { file } = list;
  const read = isExample(list) ? undefined : report;
  const chosen = html`<b dir="auto">${file?.name}</b>
    <button class="quiet" @click=${onRemoveFile}>${make.removeFile}</button>`;
  return html`
    ${file ? nothing : textArea(form, "words", 7, `${make.example.split("\n").slice(0, 5).join("\n")}\n…`)}
    <div class="drop">
      ${fileButton(make.chooseFile, (picked) => onFile("file", picked))}
      ${file ? chosen : html`<span>${make.drop}</span>`}
    </div>
    ${problemAt(form, "file")}
    <div class="report" aria-busy=${isStale}>
      <p role="status">${isExample(list) ? make.isExample : read && drawCounts(read, texts)}</p>
      ${read ? drawReport(read, texts) : nothing}
    </div>
    ${isExample(list) ? nothing : readingFields(form, read, file !== undefined)}
  `;
}

/** A font is kept as the file that it is. A text goes into a box, where it can be changed. */
function fileField(form: Form, name: string, { list, onFile }: Shown): TemplateResult {
  const { make } = form.texts.forms;
  const pick = (file: File): unknown => onFile(name, file);
  if (name === "font") {
    return html`<div class="drop">
      ${fileButton(make.chooseFont, pick)}
      ${list.font ? html`<b dir="auto">${list.font.name}</b>` : html`<span>${make.fontKinds}</span>`}
    </div>`;
  }
  return html`<div class="loadable" role="group" aria-label=${fieldLabel(form, name)}>
    ${textArea(form, name, name === MASK ? 10 : 3)} ${fileButton(make.fromFile, pick)}
  </div>`;
}
