import type { SvgMap } from "@wordnook/core/atlas/map";
import { html, type TemplateResult } from "lit";

export function worldMap({ width, height, land, marker }: SvgMap, label: string): TemplateResult {
  return html`<svg part="map" class="map" viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>
    <path d=${land} />
    <circle cx=${marker.x} cy=${marker.y} r="10" />
  </svg>`;
}
