import { isLetter, plain } from "../../text/letters.ts";
import { type Cell, DIRECTIONS, type Grid, letterAt, sameCell, stepFrom } from "./grid.ts";
import type { SaladState } from "./rules.ts";
import { directionOf, firstCell, type Line, snapLine } from "./selection.ts";

/** How far a finger may slide, in cells, and still have tapped. */
const TAP_SLACK = 0.6;

interface Reading {
  readonly line: Line;
  readonly spelled: string;
}

/** Typing forgives case and accents. */
const folded = (text: string): string => plain(text, "en");

/**
 * Turns drags, taps and keys on one grid into lines. A method that completes a line gives it. Points are in cells, as
 * `snapLine` takes them.
 */
export class LineDrawer {
  cursor: Cell;
  /** The line being drawn. */
  line: Line | undefined;
  /** A first letter that waits for the last. */
  anchor: Cell | undefined;
  readonly #grid: Grid;
  /** The keys typed since the first letter was marked. */
  #typed: string[] = [];
  #press: { readonly cell: Cell; readonly point: Cell; isDrag: boolean } | undefined;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.cursor = firstCell(grid);
  }

  press(point: Cell): void {
    const cell = { row: Math.round(point.row) || 0, column: Math.round(point.column) || 0 };
    if (!letterAt(this.#grid, cell)) return;
    this.#press = { cell, point, isDrag: false };
    this.cursor = cell;
    this.line ??= { from: cell, to: cell };
  }

  move(point: Cell): void {
    const press = this.#press;
    if (press && Math.hypot(point.row - press.point.row, point.column - press.point.column) > TAP_SLACK) {
      const line = snapLine(this.#grid, press.cell, point);
      press.isDrag ||= !sameCell(line.from, line.to);
    }
    const from = press?.isDrag ? press.cell : this.anchor;
    if (from) this.line = snapLine(this.#grid, from, point);
  }

  release(point: Cell): Line | undefined {
    this.move(point);
    const press = this.#press;
    return press && (press.isDrag ? this.#finish(this.line!) : this.pick(press.cell));
  }

  /** Ends a press without a line, as when the browser takes the finger to scroll. A marked first letter stays. */
  abandon(): void {
    this.#typed = [];
    this.#press = undefined;
    this.line = this.anchor && { from: this.anchor, to: this.anchor };
  }

  /** Marks a word's first letter, or else its last. The same letter again takes the mark back. */
  pick(cell: Cell): Line | undefined {
    this.cursor = cell;
    if (this.anchor) return this.#finish({ from: this.anchor, to: cell });
    this.anchor = cell;
    this.abandon();
    return undefined;
  }

  /** Moves the cursor. The line follows it wherever that is straight. */
  steer(to: Cell): void {
    const from = this.anchor;
    this.cursor = to;
    this.#typed = [];
    if (from) this.line = { from, to: directionOf({ from, to }) ? to : from };
  }

  /**
   * Takes a typed character. A letter moves the cursor to its next cell, and a space marks that. After a mark, letters
   * draw the line that spells them, which is complete once it is a word that is still to be found.
   */
  type(key: string, { puzzle, found }: SaladState): Line | undefined {
    // Within a word, a space is that of "sea lion".
    if (key === " " && this.#typed.length === 0) return this.pick(this.cursor);
    if (!isLetter(key) && !/^\p{M}/u.test(key)) return undefined;
    const { anchor } = this;
    if (!anchor) {
      this.cursor = this.#nextCellWith(folded(key), puzzle.rightToLeft);
      return undefined;
    }
    const lines = this.#draw(anchor, [...this.#typed, key]);
    const wanted = puzzle.words.flatMap(({ word }, index) => (found.has(index) ? [] : folded(word)));
    const whole = lines.find(({ spelled }) => wanted.includes(spelled));
    if (!whole) return undefined;
    [this.line, this.cursor] = [whole.line, whole.line.to];
    // RAIN waits for Enter where RAINBOW goes on from it.
    const goesOn = (word: string): boolean =>
      word !== whole.spelled && word.startsWith(whole.spelled) && this.#linesSpelling(anchor, word).length > 0;
    return wanted.some(goesOn) ? undefined : this.#finish(whole.line);
  }

  /** Takes back the last typed letter, or else the mark. */
  erase(): undefined {
    const { anchor } = this;
    if (anchor && this.#typed.length > 0) this.#draw(anchor, this.#typed.slice(0, -1));
    else this.lift();
  }

  /** Drops the line, and so completes none. */
  lift(): undefined {
    this.anchor = undefined;
    this.abandon();
  }

  #nextCellWith(letter: string, rightToLeft = false): Cell {
    const cells = this.#grid.flatMap((letters, row) => {
      const inRow = letters.map((_, column) => ({ row, column }));
      return rightToLeft ? inRow.toReversed() : inRow;
    });
    const next = cells.findIndex((cell) => sameCell(cell, this.cursor)) + 1;
    const hasLetter = (cell: Cell): boolean => folded(letterAt(this.#grid, cell) ?? "").startsWith(letter);
    return cells.slice(next).find(hasLetter) ?? cells.find(hasLetter) ?? this.cursor;
  }

  /** Follows some keys, with or without the marked letter before them. Keys that no line spells are not taken. */
  #draw(anchor: Cell, keys: string[]): Reading[] {
    const text = folded(keys.join(""));
    const marked = folded(letterAt(this.#grid, anchor)!);
    const lines = [...this.#linesSpelling(anchor, text), ...this.#linesSpelling(anchor, marked + text)];
    if (!lines[0]) return [];
    this.#typed = keys;
    this.line = lines[0].line;
    this.cursor = this.line.to;
    return lines;
  }

  /** In each direction, the shortest line from a cell whose letters start with the text. */
  #linesSpelling(from: Cell, text: string): Reading[] {
    return DIRECTIONS.flatMap((direction) => {
      let to = from;
      let spelled = folded(letterAt(this.#grid, from)!);
      while (spelled.length < text.length && letterAt(this.#grid, stepFrom(to, direction))) {
        to = stepFrom(to, direction);
        spelled += folded(letterAt(this.#grid, to)!);
      }
      return spelled.startsWith(text) ? { line: { from, to }, spelled } : [];
    });
  }

  #finish(line: Line): Line | undefined {
    this.lift();
    return sameCell(line.from, line.to) ? undefined : line;
  }
}
