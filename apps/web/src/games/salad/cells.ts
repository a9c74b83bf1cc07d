import { type Cell, type Grid, moveCursor } from "@wordnook/core/games/salad";

/** The grid's rows and cells. There may be 22,500, so they are plain nodes, made once and changed only where marked. */
export class Cells {
  readonly rows: readonly HTMLElement[];
  readonly #marked = new Map<string, readonly Element[]>();

  constructor(grid: Grid) {
    const blank = document.createElement("span");
    const model = blank.cloneNode() as HTMLElement;
    model.role = "gridcell";
    model.part.add("cell");
    this.rows = grid.map((letters, index) => {
      const row = document.createElement("div");
      if (letters.some(Boolean)) Object.assign(row, { role: "row", ariaRowIndex: index + 1 });
      letters.forEach((letter, column) => {
        const cell = row.appendChild((letter ? model : blank).cloneNode() as HTMLElement);
        if (!letter) return;
        cell.ariaColIndex = `${column + 1}`;
        cell.textContent = letter;
      });
      return row;
    });
  }

  /** Gives just these cells an attribute. */
  mark(cells: readonly Cell[], attribute: string, value: string): void {
    const marked = new Set(cells.flatMap(({ row, column }) => this.rows[row]?.children[column] ?? []));
    for (const cell of this.#marked.get(attribute) ?? []) if (!marked.has(cell)) cell.removeAttribute(attribute);
    for (const cell of marked) if (cell.getAttribute(attribute) !== value) cell.setAttribute(attribute, value);
    this.#marked.set(attribute, [...marked]);
  }
}

const ARROWS: Partial<Record<string, "N" | "E" | "S" | "W">> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
};

/** Where a key takes the cursor, if it is one that moves it. */
export function cellAfter(key: string, grid: Grid, cursor: Cell): Cell | undefined {
  const letters = grid[cursor.row]!;
  if (key === "Home") return { ...cursor, column: letters.findIndex(Boolean) };
  if (key === "End") return { ...cursor, column: letters.findLastIndex(Boolean) };
  return ARROWS[key] && moveCursor(grid, cursor, ARROWS[key]);
}
