// The map of a capital, for Hangman and for the site's lesson. It brings the world's coasts, so load it lazily.
import { mapAsSvg, type Place } from "@wordnook/core/atlas";
import { html, nothing, svg, type TemplateResult } from "lit";

interface Drawing {
  /** What a screen reader says of the picture. */
  readonly label: string;
  /** The names of the capital and its neighbours come from here. Without it there are none. */
  readonly atlas?: readonly Place[] | undefined;
  /** Its shape. Letters are 15 of these units high, so the smaller this is, the larger they look. */
  readonly size?: { readonly width: number; readonly height: number };
}

const ANCHORS = ["end", "middle", "start"] as const;

/** All is drawn in the text's colour, but the class `own` marks the capital's dot and name for a colour of their own. */
export function drawMap({ code }: Place, { label, atlas, size }: Drawing): TemplateResult | typeof nothing {
  const map = mapAsSvg(code, atlas, size);
  if (!map) return nothing;
  const { width, height, land, marker, fontSize, labels } = map;
  const names = labels.map(({ text, dot, middle, isOwn }) => {
    // A name's true width is not known, so one beside its dot is set from the dot outwards.
    const side = Math.sign(middle.x - dot.x);
    return svg`<g class=${isOwn ? "own" : nothing} font-weight=${isOwn ? 700 : 400}>
      <circle cx=${dot.x} cy=${dot.y} r="3" />
      <text x=${dot.x + side * (isOwn ? 12 : 7)} y=${middle.y} dy="0.35em" text-anchor=${ANCHORS[side + 1]!}>${text}</text>
    </g>`;
  });
  return html`<svg
    part="map"
    class="map"
    viewBox="0 0 ${width} ${height}"
    role="img"
    aria-label=${label}
    fill="currentColor"
    font-size=${fontSize}
  >
    <path d=${land} opacity="0.16" />
    ${names}
    <g class="own">
      <circle cx=${marker.x} cy=${marker.y} r="10" opacity="0.25" />
      <circle cx=${marker.x} cy=${marker.y} r="5" />
    </g>
  </svg>`;
}
