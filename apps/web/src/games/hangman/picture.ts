import { type HangmanState, missesAllowed, missesLeft, strokesDrawn } from "@wordnook/core/games/hangman";
import { html, svg, type TemplateResult } from "lit";

const GROUND = "M12 114h96";
/** Post, two struts, beam, brace and rope. */
const GALLOWS = ["M88 114V8", "M74 114l14-16", "M102 114 88 98", "M88 8H44", "M88 28 68 8", "M44 8v15"];
/** Head, body, left arm, right arm, left leg, right leg. */
const FIGURE = [
  "M44 23a11 11 0 1 0 .01 0",
  "M44 45v31",
  "M44 52 29 67",
  "M44 52l15 15",
  "M44 76 31 98",
  "M44 76l13 22",
];

/** On the ground, with a smile and its arms in the air. */
const FREE_FIGURE = "M30 48a10 10 0 1 0 .01 0M26 60q4 4 8 0M30 68v26M30 78 14 64M30 78l16-14M30 94 19 113M30 94l11 19";

/** Where each balloon's knot is, for up to six and for more. The last pops first. */
// prettier-ignore
const KNOTS = {
  few: [[60, 33], [33, 40], [87, 40], [60, 70], [23, 73], [97, 73]],
  many: [[60, 25], [39, 28], [81, 28], [49, 54], [71, 54], [27, 56], [93, 56], [18, 31], [102, 31], [60, 82], [36, 84], [84, 84]],
} as const;

/** The words beside it say how many misses are left, so a screen reader passes it over. */
export function picture(state: HangmanState, isWon: boolean): TemplateResult {
  return html`<svg part="picture" class="picture" viewBox="0 0 120 120" aria-hidden="true">
    ${state.puzzle.picture === "gallows" ? gallows(state, isWon) : balloons(state)}
  </svg>`;
}

function gallows(state: HangmanState, isWon: boolean): TemplateResult {
  const strokes = [...GALLOWS, ...FIGURE].slice(0, strokesDrawn(state));
  if (isWon) {
    return svg`<path d=${GROUND + strokes.slice(0, GALLOWS.length).join("")}/><path class="free" d=${FREE_FIGURE}/>`;
  }
  // What stands from the start is drawn in ink, and what a miss has added in the colour of misses.
  const standing = GALLOWS.length + Math.min(0, FIGURE.length - missesAllowed(state));
  const added = strokes.slice(standing).map((path) => svg`<path class="limb" pathLength="1" d=${path}/>`);
  return svg`<path d=${GROUND + strokes.slice(0, standing).join("")}/>${added}`;
}

function balloons(state: HangmanState): TemplateResult {
  const count = missesAllowed(state);
  const left = missesLeft(state);
  const [knots, scale] = count > KNOTS.few.length ? [KNOTS.many, 0.72] : [KNOTS.few, 1];
  const strings = knots.slice(0, left).map(([x, y]) => svg`<path class="string" d="M${x} ${y}Q${x} 92 60 116"/>`);
  const shapes = knots.slice(0, count).map(([x, y], index) => {
    const place = `translate(${x} ${y}) scale(${scale})`;
    return index < left
      ? svg`<path class="balloon" transform=${place} .style=${`--i:${index}`} d="M0 0c-21-11-14-31 0-31s21 20 0 31l3 4h-6z"/>`
      : svg`<path class="limb pop" transform=${place} pathLength="1" d="M0-21v-5m5 7 4-3m-3 9 5 2m-9 2 2 5m-8-5-3 4m0-9h-5m7-5-4-4"/>`;
  });
  return svg`${strings}${shapes}`;
}
