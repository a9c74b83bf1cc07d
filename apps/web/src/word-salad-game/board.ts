// Draws the grid: letters as cells, and under them the strokes in SVG, where one unit is one cell.
import { type Cell, DIRECTIONS, type Grid } from "@wordnook/core/salad/grid";
import { cellsUnder, type Line } from "@wordnook/core/salad/selection";
import type { SaladView } from "@wordnook/core/salad/view";
import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";

export interface Board {
  readonly grid: Grid;
  readonly view: SaladView;
  readonly cursor: Cell;
  /** The line being drawn. */
  readonly line: Line | undefined;
  /** What a screen reader says of a found word's cell. */
  readonly found: string;
}

const [CURSOR, SELECTED, FOUND] = [1, 2, 4];

/** Neighbours in the order of finding are far apart in hue. */
export function hueOf(stroke: number): string {
  return `--hue:${(stroke * 137.5 + 350) % 360}`;
}

export function strokes({ grid, view, line }: Board): TemplateResult {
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

/** A grid may have 22,500 cells, so a row is drawn again only when one of its marks has changed. */
export function rows({ grid, view, cursor, line, found }: Board): unknown[] {
  const marks = grid.map((): number[] => []);
  const mark = (cells: readonly Cell[], flag: number): void => {
    for (const { row, column } of cells) marks[row]![column]! |= flag;
  };
  mark([cursor], CURSOR);
  mark(line ? cellsUnder(line) : [], SELECTED);
  mark(view.strokes.filter(({ isFound }) => isFound).flatMap(cellsUnder), FOUND);

  const cell = (letter: string | null, column: number, flags = 0): TemplateResult =>
    letter
      ? html`<span
          part="cell"
          role="gridcell"
          aria-colindex=${column + 1}
          class=${flags & CURSOR ? "home" : nothing}
          tabindex=${flags & CURSOR ? 0 : nothing}
          aria-selected=${flags & SELECTED ? "true" : nothing}
          aria-description=${flags & FOUND ? found : nothing}
          .textContent=${letter}
        ></span>`
      : html`<span></span>`;
  return grid.map((letters, row) =>
    guard([letters, found, marks[row]!.join()], () => {
      const cells = letters.map((letter, column) => cell(letter, column, marks[row]![column]));
      return letters.some(Boolean) ? html`<div role="row" aria-rowindex=${row + 1}>${cells}</div>` : html`<div></div>`;
    }),
  );
}
