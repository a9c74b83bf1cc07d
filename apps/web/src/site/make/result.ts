// The puzzle as it stands, and what can be done with it.
import { FORMATS_OF, isSideways } from "@wordnook/core/make";
import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { linkTo } from "../address.ts";
import { download } from "../files.ts";
import { type Form, menu } from "../form/fields.ts";
import { drawGame } from "../game.ts";
import type { Visit } from "../visit.ts";
import type { Draft, Reply } from "./order.ts";
import { sharing } from "./share.ts";
import { Workshop } from "./workshop.ts";

interface Current {
  readonly form: Form;
  readonly draft: Draft;
  readonly preview: Reply<"preview">;
  /** The preview is of what the form held a moment ago: it fades out, and nothing can be done with it. */
  readonly isStale: boolean;
  readonly progress: Workshop["progress"];
  readonly onShuffle: () => void;
}

export function resultPanel(visit: Visit): (current: Current) => TemplateResult {
  const { texts, redraw } = visit;
  const { make, choices } = texts.forms;
  const workshop = new Workshop(visit);
  let draft: Draft;
  /** Each is shown only as long as the form stays as it was. */
  let finished: (Reply<"download"> & { readonly of: Draft }) | undefined;
  let printed: { readonly of: Draft; readonly pages: readonly string[] } | undefined;
  const share = sharing(visit, () => save("html"));

  function save(format: string): void {
    const of = draft;
    workshop.order("download", { ...of, values: { ...of.values, format } }, (reply) => {
      finished = { ...reply, of: draft };
      if (reply.file) download(reply.file);
    });
    redraw();
  }

  function print(): void {
    const of = draft;
    workshop.order("print", of, ({ pages, problem }) => {
      finished = { problem, of };
      if (!pages || of !== draft) return;
      printed = { of, pages };
      redraw();
      window.print();
    });
    redraw();
  }

  function drawProgress(progress: Workshop["progress"]): TemplateResult {
    const label = progress ? make.stages[progress.stage] : make.working;
    return html`<span>${label}</span>
      <progress aria-label=${label} max=${progress?.total ?? nothing} value=${progress?.done ?? nothing}></progress>`;
  }

  function drawJob(): unknown {
    const cancel = (): void => {
      workshop.cancel();
      redraw();
    };
    if (workshop.isBusy) {
      return html`<div class="job">
        ${drawProgress(workshop.progress)} <button class="quiet" @click=${cancel}>${make.cancel}</button>
      </div>`;
    }
    if (finished?.of !== draft) return nothing;
    if (finished.problem) return html`<p class="note problem">${finished.problem}</p>`;
    return finished.file ? html`<p class="done">${make.downloaded(finished.file.name)}</p>` : nothing;
  }

  function drawActions({ form, preview, isStale }: Current): TemplateResult {
    const game = form.values.for === "hangman" ? "hangman" : "salad";
    const code = isStale ? undefined : preview.code;
    const formats = Object.entries(choices.format).filter(([name]) => FORMATS_OF[game].some((own) => own === name));
    const format = (formats.find(([name]) => name === form.values.format) ?? formats[0]!)[0];
    const forPaper = html`<button ?disabled=${!code || !preview.pages} @click=${print}>${texts.make.print}</button>`;
    return html`
      <div class="toolbar">
        <div class="actions">
          <button class="primary" ?disabled=${!code} @click=${() => location.assign(linkTo(code!))}>
            ${make.play}
          </button>
          ${game === "salad" ? forPaper : nothing} ${share.buttons(code)}
        </div>
        <div class="actions">
          ${menu({ ...form, values: { format } }, "format", Object.fromEntries(formats))}
          <button ?disabled=${!code} @click=${() => save(format)}>${make.download}</button>
        </div>
      </div>
      <div role="status">${drawJob()}</div>
      ${share.panels(code)}
    `;
  }

  function drawPreview({ form, preview: { code, pages, count = 1, problem }, isStale }: Current): TemplateResult {
    const isGame = code !== undefined && pages?.length === 0 && form.values.for === "hangman";
    return html`<div class="preview" aria-busy=${isStale} ?inert=${isStale}>
      <div role="alert">${problem ? html`<p class="note problem">${problem}</p>` : nothing}</div>
      ${code && count > 1 ? html`<p class="aside">${make.firstOf(count)}</p>` : nothing}
      ${isGame ? drawGame("hangman", { code, lang: visit.language, theme: visit.theme() }) : nothing}
      ${pages?.map((page) => html`<div class="sheet" role="img" aria-label=${make.preview}>${unsafeHTML(page)}</div>`)}
    </div>`;
  }

  return (current) => {
    draft = current.draft;
    // The browser's own print command gets the preview.
    const pages = printed?.of === draft ? printed.pages : current.isStale ? [] : (current.preview.pages ?? []);
    return html`
      <section class="result" aria-label=${make.preview}>
        ${drawActions(current)}
        ${current.form.values.for === "salad" ? html`<button class="quiet shuffle" @click=${current.onShuffle}><span aria-hidden="true">↻&nbsp;</span>${make.shuffle}</button>` : nothing}
        <div class="easel">
          ${current.isStale ? html`<div class="job waiting">${drawProgress(current.progress)}</div>` : nothing}
          ${drawPreview(current)}
        </div>
      </section>
      ${pages.length > 0 ? html`<div class="printout">${pages.map((page) => drawPage(page, draft))}</div>` : nothing}
    `;
  };
}

/** Core escapes all of a user's text in a page, so the SVG can stand in the document as it is. */
function drawPage(page: string, { values }: Draft): TemplateResult {
  const paper = `${values.paper}${isSideways(page) ? "-sideways" : ""}`;
  return html`<div data-paper=${paper}>${unsafeHTML(page)}</div>`;
}
