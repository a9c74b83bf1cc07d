import { displayWidth } from "../../../text/display.ts";
import { graphemes, isLetter, skeleton } from "../../../text/letters.ts";
import { type Cell, type Direction, DIRECTIONS, type Grid, letterAt, MAX_SIDE, stepFrom } from "../grid.ts";

/** A title, the puzzle's number, an instruction and a motto. */
const MOST_HEADING_LINES = 4;

/** Smaller blocks of letters are also found in people's own lists, as `c a t` above `d o g`. Ours hide their words. */
const SMALLEST_SURE_GRID = 5;

/** Whether a text starts as `text` and `csv` do: with a grid, after at most a heading. */
export function isOwnText(text: string): boolean {
  const isCsv = text.startsWith("\ufeff");
  const blocks = text.split(isCsv ? "\r\n\r\n" : "\n\n", 3).map((block) =>
    block
      .replace(/[\ufeff\u200e]/g, "")
      .split(isCsv ? "\r\n" : "\n")
      .filter(Boolean),
  );
  const cellsIn = (row: string): string[] => row.split(isCsv ? "," : " ");
  const widthOf = (row: string): number => (isCsv ? cellsIn(row).length : (displayWidth(row) + 1) / 2);
  const isCell = (cell: string): boolean => /^\d*$/.test(cell) || (isLetter(cell) && graphemes(cell).length === 1);
  const isGrid = (rows: readonly string[] = []): boolean =>
    rows.length > 1 &&
    rows.some((row) => cellsIn(row).filter(isLetter).length > 1) &&
    rows.every((row) => widthOf(row) === widthOf(rows[0]!) && cellsIn(row).every(isCell));

  const [grid, next] = isGrid(blocks[0]) || blocks[0]!.length > MOST_HEADING_LINES ? blocks : blocks.slice(1);
  if (!grid || !isGrid(grid) || isGrid(next)) return false;
  const sides = [grid.length, widthOf(grid[0]!)];
  if (Math.min(...sides) >= SMALLEST_SURE_GRID) return true;
  if (Math.max(...sides) > MAX_SIDE || !next?.length) return false;
  const lines = straightLines(grid.map(cellsIn));
  return next.every((word) => lines.includes(skeleton(word)));
}

/** The letters from each cell to the edge in each direction, with a space after each run. */
function straightLines(grid: Grid): string {
  const runFrom = (cell: Cell, direction: Direction): string => {
    const letter = letterAt(grid, cell);
    return letter ? skeleton(letter) + runFrom(stepFrom(cell, direction), direction) : " ";
  };
  const cells = grid.flatMap((letters, row) => letters.map((_, column) => ({ row, column })));
  return cells.flatMap((cell) => DIRECTIONS.map((direction) => runFrom(cell, direction))).join("");
}
