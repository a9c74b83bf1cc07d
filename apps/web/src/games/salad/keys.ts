import { type Cell, type Grid, moveCursor } from "@wordnook/core/games/salad";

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
