// The puzzle as it stands, and what can be done with it.
import { type BatchProgress, formatsOf, hasPages, type SvgPage } from "@wordnook/core/make";
import { html, nothing, type TemplateResult } from "lit";
import { linkTo } from "../address.ts";
import { download } from "../files.ts";
import { choicesOf, gameIn } from "../form/choices.ts";
import { type Form, menu, singleClick } from "../form/fields.ts";
import { drawGame } from "../game.ts";
import type { Visit } from "../visit.ts";
import { hasOwnWords, type SavedList } from "./lists.ts";
import { formatIn, isExample, isFixed, RARE_FORMATS } from "./request.ts";
import { sharing } from "./share.ts";
import { printout, sheets } from "./sheets.ts";
import { type TaskResult, TaskRunner } from "./tasks.ts";

interface Shown {
  readonly form: Form;
  readonly list: SavedList;
  readonly preview: TaskResult;
  /** The preview is of what the form held a moment ago: it fades out, and nothing can be done with it. */
  readonly isStale: boolean;
  readonly progress: BatchProgress | undefined;
  readonly onShuffle: () => void;
}

interface ResultPanel {
  readonly draw: (shown: Shown) => TemplateResult;
  readonly rareDownloads: (shown: Shown) => TemplateResult;
}

function isReady({ list, preview, isStale }: Shown): boolean {
  return !isStale && !isExample(list) && preview.counts !== undefined;
}

export function resultPanel(visit: Visit): ResultPanel {
  const { texts, signal, redraw } = visit;
  const { make } = texts.forms;
  const formatLabels = choicesOf("format", texts);
  const runner = new TaskRunner(visit);
  const share = sharing(visit, () => save("html"));
  const [drawSheet, drawPrintout] = [sheets(visit), printout(visit)];
  let latest: Shown;
  /** Each is shown only as long as the form stays as it was. */
  let finished: (TaskResult & { readonly of: SavedList }) | undefined;
  let printed: { readonly of: SavedList; readonly pages: readonly SvgPage[] } | undefined;

  function save(format: string): void {
    const { list } = latest;
    runner.start({ kind: "download", list, format }, (reply) => {
      finished = { ...reply, of: latest.list };
      if (reply.file) download(reply.file);
    });
    redraw();
  }

  function print(): void {
    const of = latest.list;
    runner.start({ kind: "print", list: of }, ({ pages, ...reply }) => {
      finished = { ...reply, of };
      if (!pages || of !== latest.list) return;
      printed = { of, pages };
      redraw();
      window.print();
    });
    redraw();
  }

  const canPrint = (shown: Shown): boolean => isReady(shown) && Boolean(shown.preview.pages?.length);

  /** The browser's own shortcut would print only the preview. */
  function onKey(event: KeyboardEvent): void {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !canPrint(latest)) return;
    event.preventDefault();
    print();
  }
  addEventListener("keydown", onKey, { signal });

  function drawProgress(progress: BatchProgress | undefined): TemplateResult {
    const label = progress ? make.stages[progress.stage] : make.working;
    return html`<span>${label}</span>
      <progress aria-label=${label} max=${progress?.total ?? nothing} value=${progress?.done ?? nothing}></progress>`;
  }

  function drawTask({ list, preview }: Shown): unknown {
    const cancel = (): void => {
      runner.cancel();
      redraw();
    };
    if (runner.isBusy) {
      return html`<div class="job">
        ${drawProgress(runner.progress)} <button class="quiet" @click=${cancel}>${make.cancel}</button>
      </div>`;
    }
    if (finished?.of !== list) return nothing;
    if (finished.problem) return html`<p class="note problem">${finished.problem}</p>`;
    const notices = finished.notices?.filter((notice) => !preview.notices?.includes(notice));
    return html`${finished.file ? html`<p class="done">${make.downloaded(finished.file.name)}</p>` : nothing}
    ${notices?.map((notice) => html`<p class="note">${notice}</p>`)}`;
  }

  function drawActions(shown: Shown): TemplateResult {
    const { form, list, preview } = shown;
    const game = gameIn(list.values);
    const code = isReady(shown) ? preview.code : undefined;
    const offered: readonly string[] = formatsOf(game).filter((format) => !RARE_FORMATS.includes(format));
    const formats = Object.entries(formatLabels).filter(([name]) => offered.includes(name));
    const format = formatIn(list.values);
    const forPaper = html`<button ?disabled=${!canPrint(shown)} @click=${singleClick(print)}>
      ${texts.make.print}
    </button>`;
    const advice = isExample(list) ? make.needsWords : (make.formats as Record<string, string>)[format];
    return html`
      <div class="toolbar">
        <div class="actions">
          <button class="primary" ?disabled=${!code} @click=${() => location.assign(linkTo(code!))}>
            ${make.play}
          </button>
          ${hasPages(game) ? forPaper : nothing} ${share.buttons(code)}
        </div>
        <div class="actions">
          ${menu({ texts, set: form.set, values: { format } }, "format", Object.fromEntries(formats))}
          <button ?disabled=${!isReady(shown)} @click=${singleClick(() => save(format))}>${make.download}</button>
        </div>
      </div>
      ${advice ? html`<p class="aside">${advice}</p>` : nothing}
      <div role="status">${drawTask(shown)}</div>
      ${share.panels(code)}
    `;
  }

  function drawOtherUses({ list, preview, onShuffle }: Shown): TemplateResult {
    const link = (page: string, label: string): TemplateResult =>
      html`<a class="button quiet" href="#/${page}?list=${list.id}">${label}</a>`;
    const shuffle = html`<button class="quiet" @click=${onShuffle}>
      <span aria-hidden="true">↻&nbsp;</span>${make.shuffle}
    </button>`;
    return html`<div class="actions uses">
      ${isFixed(list.values) ? shuffle : nothing} ${hasOwnWords(list) ? link("together", make.together) : nothing}
      ${hasOwnWords(list) && preview.report?.hasClues ? link("learn", make.practise) : nothing}
    </div>`;
  }

  function drawSampleNote({ counts, pages = [] }: TaskResult): unknown {
    const isBook = pages.some(({ kind }) => kind === "title");
    if (!counts || (counts.all === 1 && !isBook)) return nothing;
    const link = counts.all === 1 ? "" : counts.shown === 1 ? make.firstOf(counts.all) : make.linksFirstOf(counts.all);
    return html`<p class="aside">${link} ${isBook || counts.shown < counts.all ? make.notAllPages : ""}</p>`;
  }

  function drawPreview({ list, preview, isStale }: Shown): TemplateResult {
    const { code, pages = [], notices, problem } = preview;
    const attributes = { code, lang: visit.language, theme: visit.theme() };
    return html`<div class="preview" aria-busy=${isStale} ?inert=${isStale}>
      <div role="alert">${problem ? html`<p class="note problem">${problem}</p>` : nothing}</div>
      ${notices?.map((notice) => html`<p class="note">${notice}</p>`)} ${drawSampleNote(preview)}
      ${code && pages.length === 0 && preview.game ? drawGame(preview.game, attributes) : nothing}
      ${pages.map((page) => drawSheet(page, !isExample(list)))}
    </div>`;
  }

  function draw(shown: Shown): TemplateResult {
    latest = shown;
    // The browser's own print command gets the preview.
    const pages = printed?.of === shown.list ? printed.pages : canPrint(shown) ? shown.preview.pages : undefined;
    return html`
      <section class="result" aria-label=${make.preview}>
        ${drawActions(shown)} ${drawOtherUses(shown)}
        <div class="easel">
          ${shown.isStale ? html`<div class="job waiting">${drawProgress(shown.progress)}</div>` : nothing}
          ${drawPreview(shown)}
        </div>
      </section>
      ${pages ? drawPrintout(pages) : nothing}
      ${isExample(shown.list) ? html`<p class="printout">${make.needsWords}</p>` : nothing}
    `;
  }

  function rareDownloads(shown: Shown): TemplateResult {
    const formats = formatsOf(gameIn(shown.list.values)).filter((format) => RARE_FORMATS.includes(format));
    const buttons = formats.map(
      (format) =>
        html`<button ?disabled=${!isReady(shown)} @click=${singleClick(() => save(format))}>
          ${formatLabels[format]}
        </button>`,
    );
    return html`<fieldset class="field">
      <legend>${make.forPrograms}</legend>
      <div class="actions">${buttons}</div>
    </fieldset>`;
  }

  return { draw, rareDownloads };
}
