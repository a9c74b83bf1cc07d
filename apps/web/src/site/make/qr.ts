import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

/** The blank margin, in modules, that scanners need. */
const QUIET_ZONE = 4;
/** A denser code than this, of 137 modules a side, is more than a phone reads from a screen. */
const MAX_VERSION = 30;

/** Black on white in any theme. Nothing if the text is too long. */
export function drawQr(text: string, label: string): TemplateResult | undefined {
  const rows = modulesOf(text);
  if (!rows) return undefined;
  const path = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const side = rows.length;
  return html`<svg class="qr" viewBox="0 0 ${side} ${side}" role="img" aria-label=${label} shape-rendering="crispEdges">
    <rect width=${side} height=${side} fill="#fff" />
    <path d=${path} fill="#000" />
  </svg>`;
}

function modulesOf(text: string): boolean[][] | undefined {
  try {
    // The least error correction gives the largest modules, and a screen has no smudges to correct.
    return encode(text, { ecc: "L", border: QUIET_ZONE, maxVersion: MAX_VERSION }).data;
  } catch {
    return undefined;
  }
}
