// Make's form: the words, the few options that most teachers change, and the rest in folds.
import { PUZZLE_OPTIONS } from "@wordnook/core/engine";
import { GAME_KINDS, GAMES } from "@wordnook/core/games";
import { LANGUAGES } from "@wordnook/core/locales";
import { oneOf, rowsWhere } from "@wordnook/core/options";
import { html, nothing, type TemplateResult } from "lit";
import { FIRST_GAME, gameIn, MASK, ON, type Values } from "../form/choices.ts";
import { fileButton, labelOf, problemAt, segments, textArea } from "../form/fields.ts";
import { foldedFields, listFields, mainFields, type OptionForm } from "../form/options.ts";
import { drawCounts, drawReport, readingFields } from "../form/reading.ts";
import type { Report } from "../form/report.ts";
import type { SavedList } from "./lists.ts";
import { isExample, puzzleRows } from "./request.ts";

interface Shown {
  readonly list: SavedList;
  readonly report: Report | undefined;
  /** The report is of what the form held a moment ago. */
  readonly isStale: boolean;
  /** The name of the list that was kept when these words were typed over it. */
  readonly spared: string | undefined;
  /** Takes a file for the field of that name. */
  readonly onFile: (name: string, file: File) => unknown;
  readonly onRemoveFile: () => void;
  /** The buttons for formats that only programs read. */
  readonly rareDownloads: unknown;
}

export function makeFields(plain: OptionForm, shown: Shown): TemplateResult {
  const form: OptionForm = { ...plain, fileField: (name) => fileField(plain, name, shown) };
  const { texts, values } = form;
  const { folds } = texts.forms;
  const game = gameIn(values);
  const games = [...new Set([FIRST_GAME, ...GAME_KINDS])].map((kind) => [kind, texts[kind].heading]);
  const rows = puzzleRows(game);
  const isOfPuzzle = (key: string): boolean => key in PUZZLE_OPTIONS || key in GAMES[game].options;
  const ofPuzzle = { ...rowsWhere(rows, (_, key) => isOfPuzzle(key)), lang: oneOf(LANGUAGES) };
  return html`
    ${segments(form, "for", Object.fromEntries(games))} ${segments(form, "source")}
    ${values.source === "builtIn" ? [listFields(form), problemAt(form, "file")] : ownList(form, shown)}
    ${mainFields(form, rows)} ${foldedFields(form, folds.puzzle, ofPuzzle)}
    ${foldedFields(
      form,
      folds.page,
      rowsWhere(rows, (_, key) => !isOfPuzzle(key)),
    )}
    ${foldedFields(form, folds.advanced, rows, "advanced", shown.rareDownloads)}
  `;
}

function ownList(form: OptionForm, { list, report, isStale, spared, onFile, onRemoveFile }: Shown): TemplateResult {
  const { texts } = form;
  const { make } = texts.forms;
  const { file } = list;
  const read = isExample(list) ? undefined : report;
  const chosen = html`<b dir="auto">${file?.name}</b>
    <button class="quiet" @click=${onRemoveFile}>${make.removeFile}</button>`;
  return html`
    ${file ? nothing : textArea(form, "words", 7, `${make.example.split("\n").slice(0, 5).join("\n")}\n…`)}
    ${spared ? html`<p class="note" role="status">${texts.forms.lists.spared(spared)}</p>` : nothing}
    <div class="drop">
      ${fileButton(make.chooseFile, (picked) => onFile("file", picked))}
      ${file ? chosen : html`<span>${make.drop}</span>`}
    </div>
    ${problemAt(form, "file")}
    <div class="report" aria-busy=${isStale}>
      <p role="status">${isExample(list) ? make.isExample : read && drawCounts(read, texts)}</p>
      ${read ? drawReport(read, texts) : nothing} ${read?.hasClues ? offerClues(form) : nothing}
    </div>
    ${isExample(list) ? nothing : readingFields(form, read, file !== undefined)}
  `;
}

function offerClues({ texts, values, set }: OptionForm): unknown {
  // A game without a switch for clues shows them at its easy level.
  const showing: Values = "clues" in GAMES[gameIn(values)].options ? { clues: ON } : { level: "easy" };
  if (
    Object.entries(showing).every(([name, value]) => values[name] === value) ||
    (showing.clues && values["word-list"])
  )
    return nothing;
  const { hasClues, showClues } = texts.forms.make;
  return html`<p class="offer">
    ${hasClues} <button class="quiet" @click=${() => set(showing)}>${showClues}</button>
  </p>`;
}

/** A font is kept as the file that it is. A text goes into a box, where it can be changed. */
function fileField(form: OptionForm, name: string, { list, onFile }: Shown): TemplateResult {
  const { make } = form.texts.forms;
  const pick = (file: File): unknown => onFile(name, file);
  if (name === "font") {
    return html`<div class="drop">
      ${fileButton(make.chooseFont, pick)}
      ${list.font ? html`<b dir="auto">${list.font.name}</b>` : html`<span>${make.fontKinds}</span>`}
    </div>`;
  }
  return html`<div class="loadable" role="group" aria-label=${labelOf(form, name)}>
    ${textArea(form, name, name === MASK ? 10 : 2)} ${fileButton(make.fromFile, pick)}
  </div>`;
}
