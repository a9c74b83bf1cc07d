// A drawn page on screen, and as a picture. Core escapes all of a user's text in it, so it can stand in the document.
import type { SvgPage } from "@wordnook/core/make";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { SiteElement } from "../element.ts";
import { download, fileNameOf } from "../files.ts";
import { singleClick } from "../form/fields.ts";

/** Sharp in print, and within what a phone's canvas can hold. */
const PNG_PIXELS_PER_POINT = 200 / 72;
const PNG_LONGEST_SIDE = 4000;

@customElement("make-sheet")
export class Sheet extends SiteElement {
  @property({ attribute: false }) page!: SvgPage;
  @property({ attribute: false }) offersPicture = false;
  /** How copying or saving went. It is shown only under the page that it was about. */
  @state() private outcome: { readonly page: SvgPage; readonly text: string } | undefined;

  async #attempt(act: (page: SvgPage) => Promise<string>): Promise<void> {
    const { page } = this;
    this.outcome = { page, text: await act(page).catch(() => this.texts.forms.make.noPicture) };
  }

  readonly #save = async (page: SvgPage): Promise<string> => {
    const file = new File([await pngOf(page)], `${fileNameOf(page.label) ?? "wordnook"}.png`, { type: "image/png" });
    download(file);
    return this.texts.forms.make.downloaded(file.name);
  };

  readonly #copy = async (page: SvgPage): Promise<string> => {
    // Safari copies only within the click, so the clipboard gets a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": pngOf(page) })]);
    return this.texts.element.copied;
  };

  protected override render(): TemplateResult {
    const { page, outcome } = this;
    const { make } = this.texts.forms;
    const copy = html`<button class="quiet" @click=${() => this.#attempt(this.#copy)}>${make.copyPicture}</button>`;
    const buttons = html`<div class="actions">
      ${isSecureContext && "ClipboardItem" in window ? copy : nothing}
      <button class="quiet" @click=${singleClick(() => this.#attempt(this.#save))}>${make.downloadPicture}</button>
      <p class="done" role="status">${outcome?.page === page ? outcome.text : nothing}</p>
    </div>`;
    return html`<div class="sheet">
      <div role="img" aria-label="${make.preview}: ${page.label}">${unsafeHTML(page.svg)}</div>
      ${this.offersPicture ? buttons : nothing}
    </div>`;
  }
}

async function pngOf({ svg, width, height }: SvgPage): Promise<Blob> {
  const picture = new Image();
  picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const scale = Math.min(PNG_PIXELS_PER_POINT, PNG_LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")!.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
