import { html, nothing, type TemplateResult } from "lit";
import { ANY_GAME } from "./game.ts";
import type { Texts } from "./messages.ts";

/** Fills the screen, as for a projector, with the nearest `.projectable` around it. An iPhone has no full screen. */
export function fullScreenButton({ site }: Texts): TemplateResult | typeof nothing {
  if (!document.fullscreenEnabled) return nothing;
  return html`<button class="full-screen quiet" title=${site.shell.fullScreen} @click=${toggle}>
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d="M2 7V2h5M13 2h5v5M18 13v5h-5M7 18H2v-5" fill="none" stroke="currentColor" stroke-width="2" />
    </svg>
    <span>${site.shell.fullScreen}</span>
  </button>`;
}

async function toggle({ currentTarget }: Event): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  const area = (currentTarget as Element).closest(".projectable")!;
  await area.requestFullscreen();
  // The keys belong to the game now, or Enter would leave the full screen again.
  area.querySelector<HTMLElement>(ANY_GAME)?.focus();
}
