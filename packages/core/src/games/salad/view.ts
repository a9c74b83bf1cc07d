import { blankedClue } from "../../lists/forms.ts";
import { seededRandom } from "../../services/rng.ts";
import { alphabetically, graphemes, gridLetters, isLetter, lower, writtenLetters } from "../../text/letters.ts";
import { type Cell, cellsOf, type Direction, type Grid, letterAt } from "./grid.ts";
import type { SaladMessages } from "./messages/en.ts";
import type { BadLine, SaladState } from "./rules.ts";
import type { PlacedWord, SaladMove, SaladPuzzle } from "./schema.ts";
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
  /** Where the words that are still to be found start, if the puzzle marks that. */
  readonly firstLetters?: readonly Cell[];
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

/** The letters as they are shown. In lower case, each word and the message are spelled as they were written. */
export function shownGrid(puzzle: SaladPuzzle): Grid {
  const { grid, words, message = "", lowercase, listLang } = puzzle;
  if (!lowercase) return grid;
  const texts = [
    ...words.map((word) => ({ text: word.text, cells: cellsOf(grid, word) })),
    { text: message.replace(/[\p{P}\p{S}]/gu, ""), cells: hiddenLetters(puzzle).flatMap(({ cells }) => cells) },
  ];
  const written = new Map<string, string>();
  const formsOf = new Map<string, string[]>();
  for (const { text, cells } of texts) {
    const capitals = cells.map((cell) => letterAt(grid, cell)!);
    writtenLetters(text, capitals, puzzle).forEach((letter, index) => {
      written.set(`${cells[index]!.row},${cells[index]!.column}`, letter);
      const forms = formsOf.get(capitals[index]!) ?? [lower(capitals[index]!, listLang)];
      formsOf.set(capitals[index]!, forms);
      forms.push(letter);
    });
  }
  // The filler takes forms such as ά and ς about as often as the words do, or they would give the words away.
  const random = seededRandom(puzzle.seed);
  const filler = (capital: string): string => {
    const forms = formsOf.get(capital) ?? [lower(capital, listLang)];
    return forms[random.below(forms.length)]!;
  };
  return grid.map((letters, row) =>
    letters.map((letter, column) => letter && (written.get(`${row},${column}`) ?? filler(letter))),
  );
}

/** Until `isOver`, the view holds nothing that the player may not see. */
export function saladView(state: SaladState, isOver: boolean): SaladView {
  const { puzzle, places, found, hinted } = state;
  const compare = alphabetically(puzzle.language);
  const words = puzzle.words.map((placed, word): ListedWord => {
    const label = wordOrClue(puzzle, placed);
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
    ...(puzzle.firstLetters &&
      !isOver && { firstLetters: places.flatMap(({ from }, word) => (found.has(word) ? [] : from)) }),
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

function wordOrClue({ clues }: SaladPuzzle, { text, clue }: PlacedWord): string {
  return clues && clue ? blankedClue(clue, text) : text;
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
  const label = wordOrClue(puzzle, placed);
  if (move.reveals === "start") return messages.startsAt(label, placed.row + origin, placed.column + origin);
  return messages.runs(label, messages.directions[placed.direction]);
}

export function sayBadLine(line: BadLine, messages: SaladMessages): string {
  if (line._tag === "OffGrid") return messages.offGrid(line.row, line.column);
  if (line._tag === "NoSuchWord") return messages.noSuchWord(line.letters);
  return line._tag === "AlreadyFound" ? messages.alreadyFound(line.text) : messages.notStraight;
}

/** The cells that no word runs through, in reading order. */
export function spareCells({ grid, words, width, rightToLeft }: SaladPuzzle): Cell[] {
  const used = new Set(words.flatMap((word) => cellsOf(grid, word)).map(({ row, column }) => row * width + column));
  return grid.flatMap((letters, row) => {
    const spare = letters.flatMap((letter, column) =>
      letter && !used.has(row * width + column) ? { row, column } : [],
    );
    return rightToLeft ? spare.toReversed() : spare;
  });
}

/** Each grapheme of the hidden message with its cells: none for a space or punctuation, and two for ß as SS. */
export function hiddenLetters(puzzle: SaladPuzzle): { readonly text: string; readonly cells: readonly Cell[] }[] {
  const spare = puzzle.message ? spareCells(puzzle) : [];
  return graphemes(puzzle.message ?? "").map((text) => {
    if (!isLetter(text) || !spare[0]) return { text, cells: [] };
    // The puzzle does not record whether accents were stripped, which makes two cells of Œ. The grid tells.
    const stripAccents = gridLetters(text, puzzle)?.[0] !== letterAt(puzzle.grid, spare[0]);
    return { text, cells: spare.splice(0, gridLetters(text, { ...puzzle, stripAccents })?.length ?? 1) };
  });
}
