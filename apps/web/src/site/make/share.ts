// A puzzle's link: to copy, and as a QR code.
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { encode, type QrCodeGenerateResult } from "uqr";
import { copyTextOf } from "../../platform/clipboard.ts";
import { isLoopback, linkTo } from "../address.ts";
import type { Texts } from "../messages.ts";
import type { Visit } from "../visit.ts";

/** The blank margin, in modules, that scanners need. */
const QUIET_ZONE = 4;
/** From this version on, a module is under 6 pixels on a projector with 720 lines. */
const DENSE_VERSION = 24;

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

/** Black on white in any theme. Nothing if the text is too long. */
function drawQr(text: string, { forms: { share } }: Texts): TemplateResult | undefined {
  const qr = encoded(text);
  if (!qr) return undefined;
  const { data, size, version } = qr;
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`${version >= DENSE_VERSION ? html`<p class="aside">${share.dense}</p>` : nothing}
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${share.qr} shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${path} fill="#000" />
    </svg>`;
}

function encoded(text: string): QrCodeGenerateResult | undefined {
  try {
    // The least error correction gives the largest modules, and a screen has no smudges to correct.
    return encode(text, { ecc: "L", border: QUIET_ZONE });
  } catch {
    return undefined;
  }
}
