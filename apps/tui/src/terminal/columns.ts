// Aligning text in a terminal, where 猫 takes two columns and a combining accent none.
import { displayWidth, graphemes } from "@wordnook/core/text";

const GAP = 2;

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - displayWidth(text))) + text;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, displayWidth(text)), 0);
}

/** Rows of cells, each column as wide as its widest. A cell wider than `most` pushes only its own row to the right. */
export function asTable(rows: readonly (readonly string[])[], most = Infinity): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.min(most, widest(rows.map((row) => row[column] ?? ""))));
  return rows.map((row) =>
    row
      .map((cell, column) => padEnd(cell, widths[column] ?? 0))
      .join(" ".repeat(GAP))
      .trimEnd(),
  );
}

/** Items down one column and on to the next, in as many as fit. */
export function inColumns(items: readonly string[], width: number): string[] {
  const columns = Math.max(1, Math.floor(width / (widest(items) + GAP)));
  const height = Math.ceil(items.length / columns);
  return asTable(Array.from({ length: height }, (_, row) => items.filter((_, index) => index % height === row)));
}

/** Fills one row after another with as many whole items as fit into `width`. */
export function packed<Item>(
  items: readonly Item[],
  width: number,
  gap: number,
  size: (item: Item) => number,
): Item[][] {
  const rows: Item[][] = [];
  let used = 0;
  for (const item of items) {
    used += gap + size(item);
    if (rows.length === 0 || used > width) {
      rows.push([]);
      used = size(item);
    }
    rows.at(-1)!.push(item);
  }
  return rows;
}

/** Breaks a text at its spaces, and inside a word only if that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  const pieces = (word: string): string[] =>
    displayWidth(word) <= width
      ? [word]
      : packed(graphemes(word), width, 0, displayWidth).map((piece) => piece.join(""));
  const rows = text.split("\n").flatMap((line) => packed(line.split(" ").flatMap(pieces), width, 1, displayWidth));
  return rows.map((words) => words.join(" ").trim());
}
