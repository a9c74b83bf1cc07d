// The maps of Hangman and of the site. They bring every country's outline, so load this lazily.
import { mapAsSvg, overviewAsSvg, type Place, type SvgCountry } from "@wordnook/core/atlas";
import { html, nothing, svg, type TemplateResult } from "lit";

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Drawing {
  /** What a screen reader says of the picture. */
  readonly label: string;
  /** The names of the capital and its neighbours come from here. Without it there are none. */
  readonly atlas?: readonly Place[] | undefined;
  /** Its shape. Letters are 14 of these units high, so the smaller this is, the larger they look. */
  readonly size?: Size;
}

type Mark = "new" | "learning" | "known" | "missed";

interface MarkedCountry {
  readonly code: string;
  readonly mark: Mark;
  /** Shown when the pointer rests on the country. */
  readonly title: string;
}

// Inside an element the first property of each pair is set, and on the site the second.
const PAPER = "var(--_paper, var(--card))";
const ACCENT = "var(--_accent, var(--accent))";
const LEARNING = "#c9822b";
const MISSED = "var(--problem)";
/** It is seen through, so it suits a light page and a dark one. */
const SEA = "rgb(70 140 210 / 0.2)";

/** Colour never tells a mark alone: each has a sign of its own on the capital. */
const MARKS: Readonly<Record<Mark, { readonly fill: string; readonly sign: TemplateResult }>> = {
  new: { fill: "transparent", sign: svg`<circle r="1.5" opacity="0.5" />` },
  learning: { fill: LEARNING, sign: svg`<circle r="3.5" fill=${PAPER} stroke=${LEARNING} stroke-width="1.8" />` },
  known: { fill: ACCENT, sign: svg`<circle r="4" fill=${ACCENT} stroke=${PAPER} />` },
  missed: { fill: MISSED, sign: svg`<path d="M-4-4 4 4M-4 4 4-4" stroke=${MISSED} stroke-width="2.5" />` },
};

/** A state, filled, among its neighbours. */
export function drawMap({ code }: Place, { label, atlas, size }: Drawing): TemplateResult | typeof nothing {
  const map = mapAsSvg(code, atlas, size);
  if (!map) return nothing;
  const { country, fontSize, labels } = map;
  const names = labels.map(
    ({ text, dot, box, isOwn }) => svg`
      <circle cx=${dot.x} cy=${dot.y} r="3" stroke-width="2" />
      <text x=${box.x} y=${box.y} dy="0.35em" textLength=${box.width} lengthAdjust="spacingAndGlyphs"
        font-weight=${isOwn ? 700 : 400}>${text}</text>`,
  );
  const { x, y } = country.capital;
  return drawPicture(
    map,
    label,
    svg`<g class="own">${drawShape(country, ACCENT)}</g>
      <g font-size=${fontSize} text-anchor="middle" stroke=${PAPER} stroke-width="3" paint-order="stroke">${names}</g>
      <circle cx=${x} cy=${y} r="6.5" fill=${PAPER} stroke=${ACCENT} stroke-width="2" />
      <circle cx=${x} cy=${y} r="3.5" />`,
  );
}

/** The part of the world that holds these states, each filled as its mark says. */
export function drawOverview(marked: readonly MarkedCountry[], label: string): TemplateResult {
  const map = overviewAsSvg(marked.map(({ code }) => code));
  const shapes = marked.map(
    ({ mark, title }, index) =>
      svg`<g><title>${title}</title>${drawShape(map.countries[index]!, MARKS[mark].fill)}</g>`,
  );
  // The signs come after all the shapes, so that no country covers the sign of a small neighbour.
  const signs = marked.map(({ mark, title }, index) => {
    const { x, y } = map.countries[index]!.capital;
    return svg`<g class=${mark} transform="translate(${x} ${y})"><title>${title}</title>${MARKS[mark].sign}</g>`;
  });
  return drawPicture(map, label, svg`${shapes}${signs}`);
}

function drawShape({ path }: SvgCountry, fill: string): TemplateResult {
  return svg`<path d=${path} fill=${fill} fill-opacity="0.4" stroke=${fill} stroke-width="0.8" />`;
}

function drawPicture(
  { width, height, land }: Size & { readonly land: string },
  label: string,
  content: TemplateResult,
): TemplateResult {
  return html`<svg
    part="map"
    class="map"
    viewBox="0 0 ${width} ${height}"
    role="img"
    aria-label=${label}
    fill="currentColor"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <rect x="-200%" y="-200%" width="500%" height="500%" fill=${SEA} />
    <path d=${land} fill=${PAPER} stroke="currentColor" stroke-opacity="0.3" stroke-width="0.6" />
    ${content}
  </svg>`;
}
