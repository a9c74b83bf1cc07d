import {
  directionOf,
  type HangmanState,
  type Key,
  keysOfState,
  type Tile,
  tilesOf,
} from "@wordnook/core/games/hangman";
import { displayWidth } from "@wordnook/core/text";
import { packed, padEnd } from "../../terminal/columns.ts";
import { typed } from "../../terminal/input.ts";
import { centred, joined, type StyledLine, space, type Span, widthOf } from "../../terminal/lines.ts";
import { BAD, highlighter, STRONG, type Style } from "../../terminal/style.ts";

const WORD_GAP = 3;
const KEYS_IN_A_ROW = 16;
const KEY_LOOKS: Readonly<Record<Key["state"], { readonly mark: string; readonly style: Style }>> = {
  unused: { mark: " ", style: STRONG },
  hit: { mark: "✓", style: highlighter(0) },
  miss: { mark: "×", style: { ...BAD, bold: false } },
};

/** A large window has room for a box around each letter and key. */
export interface Lettering {
  readonly width: number;
  readonly isBoxed: boolean;
}

const SIDE = "│";

/** Completes the boxes of a row of letters: their sides are in the row already, and this adds their tops and bottoms. */
function withLids(row: StyledLine): StyledLine[] {
  const lid = (left: string, right: string): StyledLine =>
    row.map((span) => {
      const width = displayWidth(span.text);
      return span.text.startsWith(SIDE) ? { ...span, text: left + "─".repeat(width - 2) + right } : space(width);
    });
  return [lid("╭", "╮"), row, lid("╰", "╯")];
}

/** The blanks, broken between words where that can be, and otherwise after a hyphen or at the edge. */
export function answerLines(state: HangmanState, isOver: boolean, { width, isBoxed }: Lettering): StyledLine[] {
  // Every blank is as wide as the widest letter, so none moves when it is filled, or tells what it hides.
  const letterWidth = Math.max(1, ...state.blanks.map(({ text, keys }) => (keys.length > 0 ? displayWidth(text) : 0)));
  const spanOf = ({ kind, text }: Tile): Span => {
    if (kind === "punctuation") return { text };
    const face = kind === "blank" ? text.repeat(letterWidth) : padEnd(text, letterWidth);
    const style = kind === "missed" ? { ...BAD, underline: !isBoxed, inverse: isBoxed } : STRONG;
    return { text: isBoxed ? `${SIDE} ${face} ${SIDE}` : face, style };
  };
  const words = tilesOf(state, isOver).flatMap((tiles) => broken(tiles.map(spanOf), width));
  const rows = packed(words, width, WORD_GAP, widthOf).map((row) => joined(row, WORD_GAP));
  const ordered = directionOf(state) === "rtl" ? rows.map((row) => row.toReversed()) : rows;
  return centred(isBoxed ? ordered.flatMap(withLids) : ordered);
}

function broken(tiles: readonly Span[], width: number): StyledLine[] {
  const whole = spaced(tiles);
  if (widthOf(whole) <= width) return [whole];
  const fitting = packed(tiles, width, 1, (tile) => widthOf([tile]))[0]!;
  const cut = fitting.findLastIndex(({ text }) => text === "-") + 1 || fitting.length;
  return [spaced(tiles.slice(0, cut)), ...broken(tiles.slice(cut), width)];
}

function spaced(tiles: readonly Span[]): StyledLine {
  return tiles.flatMap((tile, index) => (index === 0 || tile.text === "," ? [tile] : [{ text: " " }, tile]));
}

/** The keys in even rows. A mark tells hits from misses without colour. */
export function alphabetLines(state: HangmanState, { width, isBoxed }: Lettering): StyledLine[] {
  const keys = keysOfState(state);
  const letterWidth = Math.max(...keys.map(({ letter }) => displayWidth(letter)));
  const most = Math.min(
    Math.floor((width + 1) / (letterWidth + (isBoxed ? 5 : 3))),
    Math.max(KEYS_IN_A_ROW, keys.length / 3),
  );
  const inRow = Math.ceil(keys.length / Math.ceil(keys.length / Math.floor(most)));
  const caps = keys.map(({ letter, state: use }) => {
    const { mark, style } = KEY_LOOKS[use];
    const cap = ` ${padEnd(letter, letterWidth)}${mark}`;
    return [{ text: isBoxed ? SIDE + cap + SIDE : cap, style, press: typed(letter) }];
  });
  const rows = packed(caps, inRow, 0, () => 1).map((row) =>
    joined(directionOf(state) === "rtl" ? row.toReversed() : row, 1),
  );
  return isBoxed ? rows.flatMap(withLids) : rows;
}
