import { MAX_MISSES, type Picture } from "@wordnook/core/games/hangman";
import { html, svg, type TemplateResult } from "lit";

const GALLOWS = "M12 114h96M88 114V8H44v15M88 28 68 8M74 114l14-16 14 16";
/** Head, body, left arm, right arm, left leg, right leg. */
const FIGURE = [
  "M44 23a11 11 0 1 0 .01 0",
  "M44 45v31",
  "M44 52 29 67",
  "M44 52l15 15",
  "M44 76 31 98",
  "M44 76l13 22",
];
/** Where each balloon's knot is. The last pops first. */
const BALLOONS = [
  [60, 33],
  [33, 40],
  [87, 40],
  [60, 70],
  [23, 73],
  [97, 73],
] as const;

/** The words beside it say how many misses are left, so a screen reader passes it over. */
export function picture(kind: Picture, misses: number): TemplateResult {
  return html`<svg part="picture" class="picture" viewBox="0 0 120 120" aria-hidden="true">
    ${kind === "gallows" ? gallows(misses) : balloons(misses)}
  </svg>`;
}

function gallows(misses: number): TemplateResult {
  const limbs = FIGURE.slice(0, misses).map((path) => svg`<path class="limb" pathLength="1" d=${path}/>`);
  return svg`<path d=${GALLOWS}/>${limbs}`;
}

function balloons(misses: number): TemplateResult {
  const whole = BALLOONS.slice(0, MAX_MISSES - misses);
  return svg`${whole.map(([x, y]) => svg`<path class="string" d="M${x} ${y}Q${x} 92 60 116"/>`)}${BALLOONS.map(
    ([x, y], index) =>
      index < whole.length
        ? svg`<path class="balloon" .style=${`--i:${index}`} d="M${x} ${y}c-21-11-14-31 0-31s21 20 0 31l3 4h-6z"/>`
        : svg`<path class="limb pop" pathLength="1" d="M${x} ${y - 21}v-5m5 7 4-3m-3 9 5 2m-9 2 2 5m-8-5-3 4m0-9h-5m7-5-4-4"/>`,
  )}`;
}
