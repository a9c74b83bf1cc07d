import type { SaladMessages } from "../messages/en/salad.ts";
import { alphabetically, lower } from "../words/letters.ts";
import type { Cell, Direction, Grid } from "./grid.ts";
import { hiddenLetters } from "./message.ts";
import type { PlacedWord, SaladPuzzle } from "./puzzle.ts";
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
