import type { RunningTerminal } from "../testkit/terminal.ts";

const PAPER = "#1c1b1a";
const INK = "#e8e4db";
// prettier-ignore
const FIRST_COLOURS = [
  "#1c1b1a", "#e06c60", "#7fbf7f", "#e0c070", "#6fa8dc", "#c58fd0", "#66c2c2", "#e8e4db",
  "#77736c", "#ff8a7d", "#9fdf9f", "#ffe090", "#8fc8fc", "#e5aff0", "#86e2e2", "#ffffff",
];

/** One of xterm's 256: sixteen named, a cube of six steps a side, and greys. */
function colourOf(index: number): string {
  if (index < 16) return FIRST_COLOURS[index]!;
  if (index >= 232) return `rgb(${`${8 + 10 * (index - 232)} `.repeat(3)})`;
  const steps = [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6);
  return `rgb(${steps.map((step) => (step === 0 ? 0 : 55 + 40 * step)).join(" ")})`;
}

/** What a terminal shows, cell by cell with its colours, as a page with one element `#screen`. */
export function terminalAsHtml({ emulator }: RunningTerminal): string {
  const cells: string[] = [];
  for (let row = 0; row < emulator.rows; row++) {
    for (let column = 0; column < emulator.cols; column++) {
      const cell = emulator.buffer.active.getLine(row)!.getCell(column)!;
      const colours = [
        cell.isFgPalette() ? colourOf(cell.getFgColor()) : INK,
        cell.isBgPalette() ? colourOf(cell.getBgColor()) : PAPER,
      ];
      const [ink, paper] = cell.isInverse() ? colours.toReversed() : colours;
      const style = [
        `color:${ink};background:${paper}`,
        cell.isBold() ? "font-weight:bold" : "",
        cell.isDim() ? "opacity:.6" : "",
        cell.isUnderline() ? "text-decoration:underline" : "",
        cell.isStrikethrough() ? "text-decoration:line-through" : "",
      ];
      cells.push(`<span style="${style.join(";")}">&#${(cell.getChars() || " ").codePointAt(0)};</span>`);
    }
  }
  const layout = `display:inline-grid;grid:auto-flow 19px/repeat(${emulator.cols},10px);padding:14px;white-space:pre`;
  return `<div id="screen" style="${layout};background:${PAPER};font:16.6px/19px 'DejaVu Sans Mono',monospace">${cells.join("")}</div>`;
}
