// A puzzle's link: to copy, and as a QR code.
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { copyTextOf } from "../../platform/clipboard.ts";
import { isLoopback, linkTo } from "../address.ts";
import type { Visit } from "../visit.ts";
import { drawQr } from "./qr.ts";

interface Sharing {
  readonly buttons: (code: string | undefined) => TemplateResult;
  readonly panels: (code: string | undefined) => TemplateResult;
}

/** `downloadFile` gives the self-contained file, for where a link or a QR code won't do. */
export function sharing({ texts, redraw }: Visit, downloadFile: () => void): Sharing {
  const { element, site, forms } = texts;
  const { share } = forms;
  const field = createRef<HTMLElement>();
  const dialog = createRef<HTMLDialogElement>();
  let copied: { readonly code: string; readonly text: string } | undefined;
  let projected: TemplateResult | undefined;

  async function copy(code: string): Promise<void> {
    copied = { code, text: "" };
    redraw();
    copied = { code, text: (await copyTextOf(field.value!)) ? element.copied : share.notCopied };
    redraw();
  }

  const offerFile = (reason: unknown): TemplateResult => {
    const take = (): void => {
      dialog.value?.close();
      downloadFile();
    };
    return html`<div class="note">
      <p>${reason}</p>
      <button @click=${take}>${share.file}</button>
    </div>`;
  };
  const loopbackWarning = isLoopback(location.href)
    ? offerFile(html`${share.loopback} <code>wordnook web --host 0.0.0.0</code>`)
    : nothing;

  function project(code: string): void {
    const qr = drawQr(linkTo(code), texts);
    projected = qr ? html`${loopbackWarning}${qr}` : offerFile(share.tooLong);
    redraw();
    dialog.value?.showModal();
  }

  const drawLink = (code: string): TemplateResult =>
    html`<pre class="link" tabindex="0" role="group" aria-label=${share.link} ${ref(field)}>${linkTo(code)}</pre>
      ${loopbackWarning}`;

  return {
    buttons: (code) => html`
      <button ?disabled=${!code} @click=${() => copy(code!)}>${share.copyLink}</button>
      <button ?disabled=${!code} @click=${() => project(code!)}>${share.qr}</button>
    `,
    panels: (code) => html`
      <p class="done" role="status">${code && copied?.code === code ? copied.text : nothing}</p>
      ${code && copied?.code === code ? drawLink(code) : nothing}
      <dialog aria-labelledby="scan" ${ref(dialog)}>
        <div class="rubric">
          <h2 id="scan">${share.scan}</h2>
          <button @click=${() => dialog.value?.close()}>${site.shell.close}</button>
        </div>
        ${projected}
      </dialog>
    `,
  };
}
