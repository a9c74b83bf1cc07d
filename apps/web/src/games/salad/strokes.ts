// What is drawn under the letters, in SVG, where one unit is one cell.
import { type Cell, DIRECTIONS, type Grid, type Line, type SaladView } from "@wordnook/core/games/salad";
import { html, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";

/** Neighbours in the order of finding are far apart in hue. */
export function hueOf(stroke: number): string {
  return `--hue:${(stroke * 137.5 + 350) % 360}`;
}

/** `line` is the one being drawn. */
export function strokes(grid: Grid, view: SaladView, line: Line | undefined): TemplateResult {
  const { hint, message } = view;
  const ring = ({ row, column }: Cell): TemplateResult => svg`<circle cx=${column} cy=${row} r=".44"/>`;
  const arrow =
    hint?.direction &&
    svg`<path class="arrow" d="M.44-.2.72 0 .44.2z" transform="translate(${hint.column} ${hint.row})rotate(${DIRECTIONS.indexOf(hint.direction) * 45})"/>`;
  return html`<svg viewBox="-.5 -.5 ${grid[0]!.length} ${grid.length}" aria-hidden="true">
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
