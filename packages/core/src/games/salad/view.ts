import { alphabetically, graphemes, gridLetters, isLetter, lower } from "../../text/letters.ts";
import { type Cell, cellsOf, type Direction, type Grid, letterAt, type PlacedWord, type SaladPuzzle } from "./grid.ts";
import type { SaladMessages } from "./messages/en.ts";
import type { BadLine, SaladMove, SaladState } from "./rules.ts";
import type { Line } from "./selection.ts";

export interface ListedWord {
  /** Its index in the puzzle. */
  readonly word: number;
  /** The word, or its clue. */
  readonly label: string;
  /** The word behind a clue, once it is found or the round is over. */
  readonly answer?: string;
  readonly isFound: boolean;
  readonly isHinted: boolean;
}

export interface Stroke extends Line {
  readonly word: number;
  /** False for a word that the player never found, shown once the round is over. */
  readonly isFound: boolean;
}

export interface SaladView {
  /** In alphabetical order of their labels. */
  readonly words: readonly ListedWord[];
  /** In the order of finding, so a stroke's index can pick its colour. */
  readonly strokes: readonly Stroke[];
  readonly hint?: Cell & { readonly direction?: Direction };
  /** The hidden message and its cells, once the round is over. */
  readonly message?: { readonly text: string; readonly cells: readonly Cell[] };
}

export const ARROWS: Readonly<Record<Direction, string>> = {
  E: "→",
  SE: "↘",
  S: "↓",
  SW: "↙",
  W: "←",
  NW: "↖",
  N: "↑",
  NE: "↗",
};

/** The letters as they are shown. */
export function shownGrid({ grid, lowercase }: SaladPuzzle): Grid {
  return lowercase ? grid.map((row) => row.map((letter) => letter && lower(letter))) : grid;
}

/** Until `isOver`, the view holds nothing that the player may not see. */
export function saladView(state: SaladState, isOver: boolean): SaladView {
  const { puzzle, places, found, hinted } = state;
  const compare = alphabetically(puzzle.language);
  const words = puzzle.words.map((placed, word): ListedWord => {
    const label = labelOf(puzzle, placed);
    const isAnswered = label !== placed.text && (isOver || found.has(word));
    return {
      word,
      label,
      ...(isAnswered && { answer: placed.text }),
      isFound: found.has(word),
      isHinted: !isOver && hinted?.word === word,
    };
  });
  const missed = isOver
    ? places.flatMap((line, word) => (found.has(word) ? [] : { ...line, word, isFound: false }))
    : [];
  const target = hinted && !isOver ? puzzle.words[hinted.word] : undefined;
  return {
    words: words.toSorted((first, second) => compare(first.label, second.label)),
    strokes: [...Array.from(found, ([word, line]) => ({ ...line, word, isFound: true })), ...missed],
    ...(target && {
      hint: {
        row: target.row,
        column: target.column,
        ...(hinted?.reveals === "direction" && { direction: target.direction }),
      },
    }),
    ...(isOver &&
      puzzle.message && {
        message: { text: puzzle.message, cells: hiddenLetters(puzzle).flatMap(({ cells }) => cells) },
      }),
  };
}

function labelOf({ clues }: SaladPuzzle, { text, clue }: PlacedWord): string {
  return (clues && clue) || text;
}

/** `origin` is the number of the first row and column: 0 in line mode, where moves are typed so, and 1 elsewhere. */
export function sayMove(
  move: SaladMove,
  { puzzle, found }: SaladState,
  messages: SaladMessages,
  origin: 0 | 1,
): string {
  const placed = puzzle.words[move.word]!;
  if (move.type === "hit" || move.reveals === "word")
    return messages.found(placed.text, puzzle.words.length - found.size);
  const label = labelOf(puzzle, placed);
  if (move.reveals === "start") return messages.startsAt(label, placed.row + origin, placed.column + origin);
  return messages.runs(label, messages.directions[placed.direction]);
}

export function sayBadLine(line: BadLine, messages: SaladMessages): string {
  if (line._tag === "OffGrid") return messages.offGrid(line.row, line.column);
  if (line._tag === "NoSuchWord") return messages.noSuchWord(line.letters);
  return line._tag === "AlreadyFound" ? messages.alreadyFound(line.text) : messages.notStraight;
}

/** The cells that no word runs through, in reading order. */
export function spareCells({ grid, words, width }: SaladPuzzle): Cell[] {
  const used = new Set(words.flatMap((word) => cellsOf(grid, word)).map(({ row, column }) => row * width + column));
  return grid.flatMap((letters, row) =>
    letters.flatMap((letter, column) => (letter && !used.has(row * width + column) ? { row, column } : [])),
  );
}

/** Each grapheme of the hidden message with its cells: none for a space or punctuation, and two for ß. */
export function hiddenLetters(puzzle: SaladPuzzle): { readonly text: string; readonly cells: readonly Cell[] }[] {
  const spare = puzzle.message ? spareCells(puzzle) : [];
  return graphemes(puzzle.message ?? "").map((text) => {
    if (!isLetter(text) || !spare[0]) return { text, cells: [] };
    // The puzzle does not record whether accents were stripped, which makes two cells of Œ. The grid tells.
    const stripAccents = gridLetters(text, puzzle)?.[0] !== letterAt(puzzle.grid, spare[0]);
    return {
      text,
      cells: spare.splice(0, gridLetters(text, { language: puzzle.language, stripAccents })?.length ?? 1),
    };
  });
}
