// A link as a QR code.
import { html, nothing, type TemplateResult } from "lit";
import { encode, type QrCodeGenerateResult } from "uqr";
import type { Texts } from "../messages.ts";

/** The blank margin, in modules, that scanners need. */
const QUIET_ZONE = 4;
/** From this version on, a module is under 6 pixels on a projector with 720 lines. */
const DENSE_VERSION = 24;

/** Black on white in any theme. Nothing if the text is too long. */
export function drawQr(text: string, { forms: { share } }: Texts): TemplateResult | undefined {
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
