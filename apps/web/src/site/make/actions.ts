// The ways to hand a puzzle out: on paper, as a file and as a link.
import { type BatchProgress, type Format, formatsOf, type SvgPage } from "@wordnook/core/make";
import type { SavedList } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { copyTextOf } from "../../platform/clipboard.ts";
import { isLoopback, linkTo } from "../address.ts";
import { SiteElement } from "../element.ts";
import { explain } from "../failures.ts";
import { download } from "../files.ts";
import { choicesOf, gameIn } from "../form/choices.ts";
import { singleClick } from "../form/fields.ts";
import type { Texts } from "../messages.ts";
import { EffectTask } from "../runtime.ts";
import { type Job, type JobResult, JobRunner } from "./jobs.ts";
import { hasOwnWords } from "./lists.ts";
import "./printout.ts";
import { drawQr } from "./qr.ts";

@customElement("make-actions")
export class Actions extends SiteElement {
  @property({ attribute: false }) list!: SavedList;
  /** The preview of the list as it is now. There is none while it is being made. */
  @property({ attribute: false }) preview: JobResult | undefined;
  /** The last print or download that was asked for. */
  @state() private job: Job | undefined;
  /** All pages of the list, once Print has made them. Until then the browser's own command prints the preview. */
  @state() private allPages: readonly SvgPage[] | undefined;
  @state() private link: "hidden" | "shown" | "copied" | "notCopied" = "hidden";
  @state() private showsQr = false;
  @query("dialog") private dialog!: HTMLDialogElement | null;
  @query("pre.link") private linkField!: HTMLElement;

  readonly #runner = new JobRunner(this);
  readonly #work = new EffectTask(
    this,
    () => [this.job],
    (job) =>
      job
        ? Effect.tap(this.#runner.run(job), (result) => Effect.promise(() => this.#deliver(job, result)))
        : Effect.undefined,
  );

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", (event) => this.#printOnShortcut(event), { signal: this.signal });
  }

  /** The browser's own shortcut would print only the preview. */
  #printOnShortcut(event: KeyboardEvent): void {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !this.preview?.pages) return;
    event.preventDefault();
    this.#start("print");
  }

  #start(kind: Job["kind"], format?: Format): void {
    this.dialog?.close();
    this.job = { kind, format, list: this.list, language: this.language };
  }

  async #deliver(job: Job, { file, pages }: JobResult): Promise<void> {
    if (file) download(file);
    if (!pages || job.list !== this.list) return;
    this.allPages = pages;
    await this.updateComplete;
    await this.querySelector<SiteElement>("make-printout")?.updateComplete;
    print();
  }

  async #copyLink(): Promise<void> {
    this.link = "shown";
    await this.updateComplete;
    this.link = (await copyTextOf(this.linkField)) ? "copied" : "notCopied";
  }

  async #showQr(): Promise<void> {
    this.showsQr = true;
    await this.updateComplete;
    this.dialog?.showModal();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("preview")) return;
    this.allPages = undefined;
    this.link = "hidden";
    this.showsQr = false;
  }

  protected override render(): TemplateResult {
    const { forms, element, make: core } = this.texts;
    const { code, pages } = this.preview ?? {};
    const said = { hidden: "", shown: "", copied: element.copied, notCopied: forms.share.notCopied }[this.link];
    return html`
      <div class="actions toolbar">
        <button class="primary" ?disabled=${!pages} @click=${singleClick(() => this.#start("print"))}>
          ${core.print}
        </button>
        <button ?disabled=${!pages} @click=${singleClick(() => this.#start("download"))}>${forms.make.download}</button>
        <button ?disabled=${!code} @click=${() => location.assign(linkTo(code!))}>${forms.make.play}</button>
        <button ?disabled=${!code} @click=${() => this.#copyLink()}>${forms.share.copyLink}</button>
      </div>
      <p class="done" role="status">${said}</p>
      ${code && this.link !== "hidden" ? this.#drawLink(code) : nothing} ${this.#drawMore(code)}
      <div role="status">${this.#drawJob()}</div>
      ${code && this.showsQr ? this.#drawQr(code) : nothing}
      ${pages ? html`<make-printout .pages=${this.allPages ?? pages}></make-printout>` : nothing}
    `;
  }

  #drawMore(code: string | undefined): TemplateResult {
    const { list, texts } = this;
    const { make, share, folds } = texts.forms;
    const labels = choicesOf("format", texts);
    const formats = formatsOf(gameIn(list.values));
    const save = (format: Format): TemplateResult =>
      html`<button ?disabled=${!code} @click=${singleClick(() => this.#start("download", format))}>
        ${labels[format]}
      </button>`;
    const linkToPage = (page: string, label: string): TemplateResult =>
      html`<a class="button" href="#/${page}?list=${list.id}">${label}</a>`;
    const forHomework = formats.filter((format): format is keyof typeof make.formats => format in make.formats);
    return html`<details class="fold ways">
      <summary>${folds.ways}</summary>
      <div class="actions">
        <button ?disabled=${!code} @click=${() => this.#showQr()}>${share.qr}</button>
        ${hasOwnWords(list) ? linkToPage("together", make.together) : nothing}
        ${hasOwnWords(list) && this.preview?.report?.hasClues ? linkToPage("learn", make.practise) : nothing}
      </div>
      ${forHomework.map((format) => html`<div class="actions">${save(format)} <small>${make.formats[format]}</small></div>`)}
      <fieldset class="field">
        <legend>${make.forPrograms}</legend>
        <div class="actions">
          ${formats.filter((format) => format !== "pdf" && !(format in make.formats)).map(save)}
        </div>
      </fieldset>
    </details>`;
  }

  #drawJob(): unknown {
    const { job, texts } = this;
    const { make } = texts.forms;
    const { isPending, value: result, failure } = this.#work;
    if (job && isPending) {
      return html`<div class="job">
        ${drawProgress(this.#runner.progress, texts)}
        <button class="quiet" @click=${() => (this.job = undefined)}>${make.cancel}</button>
      </div>`;
    }
    if (job?.list !== this.list) return nothing;
    const problem = failure ? explain(failure, texts) : result?.problem;
    if (problem) return html`<p class="note problem">${problem}</p>`;
    const notices = result?.notices?.filter((notice) => !this.preview?.notices?.includes(notice));
    return html`${result?.file ? html`<p class="done">${make.downloaded(result.file.name)}</p>` : nothing}
    ${notices?.map((notice) => html`<p class="note">${notice}</p>`)}`;
  }

  #drawLink(code: string): TemplateResult {
    const label = this.texts.forms.share.link;
    return html`<pre class="link" tabindex="0" role="group" aria-label=${label}>${linkTo(code)}</pre>
      ${this.#drawLoopbackWarning()}`;
  }

  #drawQr(code: string): TemplateResult {
    const { forms, site } = this.texts;
    const qr = drawQr(linkTo(code), this.texts);
    return html`<dialog class="scan" aria-labelledby="scan" @close=${() => (this.showsQr = false)}>
      <div class="rubric">
        <h2 id="scan">${forms.share.scan}</h2>
        <button @click=${singleClick(() => this.dialog?.close())}>${site.shell.close}</button>
      </div>
      ${qr ? [this.#drawLoopbackWarning(), qr] : this.#offerFile(forms.share.tooLong)}
    </dialog>`;
  }

  #drawLoopbackWarning(): unknown {
    const warning = html`${this.texts.forms.share.loopback} <code>wordnook web --host 0.0.0.0</code>`;
    return isLoopback(location.href) ? this.#offerFile(warning) : nothing;
  }

  /** The self-contained file serves where a link or a QR code won't. */
  #offerFile(reason: unknown): TemplateResult {
    return html`<div class="note">
      <p>${reason}</p>
      <button @click=${singleClick(() => this.#start("download", "html"))}>${this.texts.forms.share.file}</button>
    </div>`;
  }
}

export function drawProgress(progress: BatchProgress | undefined, { forms: { make } }: Texts): TemplateResult {
  const label = progress ? make.stages[progress.stage] : make.working;
  return html`<span>${label}</span>
    <progress aria-label=${label} max=${progress?.total ?? nothing} value=${progress?.done ?? nothing}></progress>`;
}
