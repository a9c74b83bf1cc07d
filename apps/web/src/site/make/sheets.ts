// Drawn pages: on screen, on paper and as pictures. Core escapes all of a user's text in them, so they can stand in
// the document as they are.
import type { SvgPage } from "@wordnook/core/make";
import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { download, fileNameOf } from "../files.ts";
import { singleClick } from "../form/fields.ts";
import type { Visit } from "../visit.ts";

/** Sharp in print, and within what a phone's canvas can hold. */
const PNG_PIXELS_PER_POINT = 200 / 72;
const PNG_LONGEST_SIDE = 4000;

/** Draws a page of the preview. `canTake` offers it as a picture. */
export function sheets({ texts, redraw }: Visit): (page: SvgPage, canTake: boolean) => TemplateResult {
  const { make } = texts.forms;
  let said: { readonly page: SvgPage; readonly text: string } | undefined;

  async function attempt(page: SvgPage, act: (page: SvgPage) => Promise<string>): Promise<void> {
    said = { page, text: await act(page).catch(() => make.noPicture) };
    redraw();
  }

  async function save(page: SvgPage): Promise<string> {
    const file = new File([await pngOf(page)], `${fileNameOf(page.label) ?? "wordnook"}.png`, { type: "image/png" });
    download(file);
    return make.downloaded(file.name);
  }

  async function copy(page: SvgPage): Promise<string> {
    // Safari copies only within the click, so the clipboard gets a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": pngOf(page) })]);
    return texts.element.copied;
  }

  const canCopy = isSecureContext && "ClipboardItem" in window;
  const drawButtons = (page: SvgPage): TemplateResult =>
    html`<div class="actions">
      ${canCopy ? html`<button class="quiet" @click=${() => attempt(page, copy)}>${make.copyPicture}</button>` : nothing}
      <button class="quiet" @click=${singleClick(() => attempt(page, save))}>${make.downloadPicture}</button>
      <p class="done" role="status">${said?.page === page ? said.text : nothing}</p>
    </div>`;

  return (page, canTake) =>
    html`<div class="sheet">
      <div role="img" aria-label="${make.preview}: ${page.label}">${unsafeHTML(page.svg)}</div>
      ${canTake ? drawButtons(page) : nothing}
    </div>`;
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

/** Draws what the printer gets, and tells the browser the size of its paper. */
export function printout({ signal }: Visit): (pages: readonly SvgPage[]) => TemplateResult {
  const paper = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, paper];
  signal.addEventListener("abort", () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== paper);
  });
  const turnOf = ({ width, height }: SvgPage): string => (width > height ? "sideways" : "upright");
  let sized: readonly SvgPage[] | undefined;
  return (pages) => {
    const rules = pages.map((page) => `@page ${turnOf(page)} { size: ${page.width}pt ${page.height}pt; margin: 0 }`);
    if (pages !== sized) paper.replaceSync([...new Set(rules)].join("\n"));
    sized = pages;
    return html`<div class="printout">
      ${pages.map((page) => html`<div class=${turnOf(page)}>${unsafeHTML(page.svg)}</div>`)}
    </div>`;
  };
}
