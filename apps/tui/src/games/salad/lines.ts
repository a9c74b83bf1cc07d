import {
  cellsUnder,
  parseLine,
  type Salad,
  type SaladState,
  type SaladView,
  saladView,
  sayBadLine,
  sayMove,
  shownGrid,
} from "@wordnook/core/games/salad";
import { displayWidth } from "@wordnook/core/text";
import type { LineView } from "../../line/round.ts";
import type { Messages } from "../../messages/index.ts";
import { inColumns, padEnd, padStart } from "../../terminal/columns.ts";

export function saladLines({ salad }: Messages): LineView<Salad> {
  return {
    prompt: salad.prompt,
    help: salad.howToType,
    read: parseLine,
    board(state, isOver) {
      const view = saladView(state, isOver);
      return [
        ...(state.puzzle.title ? [state.puzzle.title] : []),
        ...gridLines(state, view),
        view.firstLetters ? `* ${salad.firstLetterMark}` : "",
        ...inColumns(wordLines(view), process.stdout.columns || 80),
        salad.tally(state.found.size, state.puzzle.words.length),
        ...(view.message ? [salad.message(view.message.text)] : []),
      ];
    },
    sayMove: (move, state) => [sayMove(move, state, salad, 0)],
    sayRejection: (line) => sayBadLine(line, salad),
  };
}

/** The letters of a found word stand in square brackets, and at the end those of a missed word in round ones. */
function gridLines({ puzzle }: SaladState, { strokes, firstLetters = [] }: SaladView): string[] {
  const brackets = new Map<string, string>();
  for (const stroke of strokes.toReversed()) {
    for (const { row, column } of cellsUnder(stroke)) brackets.set(`${row},${column}`, stroke.isFound ? "[]" : "()");
  }
  for (const { row, column } of firstLetters) brackets.set(`${row},${column}`, " *");
  const grid = shownGrid(puzzle);
  const width = Math.max(...Array.from(new Set(grid.flat()), (letter) => displayWidth(letter ?? " ")));
  const pitch = Math.max(width + 2, String(puzzle.width - 1).length + 1);
  const gutter = String(puzzle.height - 1).length;
  const numbers = Array.from({ length: puzzle.width }, (_, column) => padStart(`${column} `, pitch));
  const rows = grid.map((letters, row) => {
    const cells = letters.map((letter, column) => {
      const [left = " ", right = " "] = brackets.get(`${row},${column}`) ?? "";
      return padStart(left + padEnd(letter ?? "", width) + right, pitch);
    });
    return `${String(row).padStart(gutter)} ${cells.join("")}`;
  });
  return [`${" ".repeat(gutter)} ${numbers.join("")}`, ...rows].map((line) => line.trimEnd());
}

/** A missed word comes with the move that would have found it. */
function wordLines({ words, strokes }: SaladView): string[] {
  const missed = new Map(strokes.filter(({ isFound }) => !isFound).map((stroke) => [stroke.word, stroke]));
  return words.map(({ word, label, answer, isFound }) => {
    const line = missed.get(word);
    const move = line ? ` (${line.from.row},${line.from.column} ${line.to.row},${line.to.column})` : "";
    return `[${isFound ? "x" : " "}] ${label}${answer ? `: ${answer}` : ""}${move}`;
  });
}
