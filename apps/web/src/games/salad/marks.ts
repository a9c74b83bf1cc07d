// The strokes under the letters, and the list of words in the same colours.
import {
  type Cell,
  DIRECTIONS,
  type Grid,
  type Line,
  type SaladPuzzle,
  type SaladView,
} from "@wordnook/core/games/salad";
import { isPicture } from "@wordnook/core/text";
import { html, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";

/** Neighbours in the order of finding are far apart in hue. */
function hueOf(stroke: number): string {
  return `--hue:${(stroke * 137.5 + 350) % 360}`;
}

/** In SVG, where one unit is one cell. `line` is the one being drawn. */
export function strokes(grid: Grid, view: SaladView, line: Line | undefined): TemplateResult {
  const { hint, message, firstLetters } = view;
  const ring = ({ row, column }: Cell): TemplateResult => svg`<circle cx=${column} cy=${row} r=".44"/>`;
  const arrow =
    hint?.direction &&
    svg`<path class="arrow" d="M.44-.2.72 0 .44.2z" transform="translate(${hint.column} ${hint.row})rotate(${DIRECTIONS.indexOf(hint.direction) * 45})"/>`;
  return html`<svg viewBox="-.5 -.5 ${grid[0]!.length} ${grid.length}" aria-hidden="true">
    ${guard([view], () =>
      firstLetters?.map(
        ({ row, column }) => svg`<circle part="first-letter" class="first" cx=${column} cy=${row} r=".42"/>`,
      ),
    )}
    ${guard([view], () =>
      view.strokes.map(
        (stroke, index) =>
          svg`<path part="stroke" class=${stroke.isFound ? "stroke" : "missed"} .style=${hueOf(index)} d=${stroke.isFound ? along(stroke) : around(stroke)}/>`,
      ),
    )}
    ${line && svg`<path class="drawn" d=${along(line)}/>`}${hint && ring(hint)}${arrow}${message?.cells.map(ring)}
  </svg>`;
}

function along({ from, to }: Line): string {
  return `M${from.column} ${from.row} ${to.column} ${to.row}`;
}

/** A word that was never found is circled, not filled, so the two differ in more than colour. */
function around({ from, to }: Line): string {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const scale = 0.38 / Math.hypot(across, down);
  const [x, y] = [down * scale, -across * scale];
  const turn = (sign: number): string => `a.38.38 0 0 1 ${sign * 2 * x} ${sign * 2 * y}`;
  return `M${from.column + x} ${from.row + y}l${across} ${down}${turn(-1)}l${-across} ${-down}${turn(1)}`;
}

/** Words up to this long can stand in columns. */
const NARROW_LETTERS = 11;

/** The words to find. A found one is struck out, in the colour of its stroke. `found` says so to a screen reader. */
export function wordItems(puzzle: SaladPuzzle, view: SaladView, found: string): TemplateResult[] {
  const strokeOf = new Map(view.strokes.map(({ word }, index) => [word, index]));
  const width = view.words.some(({ label }) => label.length > NARROW_LETTERS) ? "wide" : "";
  return view.words.map(({ word, label, answer, isFound, isHinted }) => {
    const { text } = puzzle.words[word]!;
    // A clue keeps a line free for its word, so the list does not grow.
    const solution =
      label === text
        ? ""
        : html`<b>${answer ?? html`<span aria-hidden="true">${text.replace(/\p{L}\p{M}*/gu, "_")}</span>`}</b>`;
    return html`<li
      part="word ${isFound ? "found" : ""}"
      class="${isFound ? "found" : isHinted ? "hinted" : ""} ${isPicture(label) ? "emoji" : solution ? "clue" : width}"
      .style=${hueOf(strokeOf.get(word) ?? 0)}
    >
      <bdi>${label}</bdi>${solution}${isFound ? html`<span class="spoken">, ${found}</span>` : ""}
    </li>`;
  });
}
