import type { PuzzleError } from "../../generator/errors.ts";
import { MAX_SIDE, type Size } from "../../salad/grid.ts";
import { type BadMask, formatSize, type ShapeName } from "../../salad/options.ts";
import { MAX_WORDS } from "../../salad/puzzle.ts";
import { counted, type OptionNamer, type Wording } from "../wording.ts";

const words = (count: number): string => counted("en", count, "word", "words");

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why}: ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `It works with ${name("size", formatSize(size))}.` : otherwise;

const errors: Wording<PuzzleError | BadMask> = {
  WordsUnplaced: ({ placed, tooLong, noRoom, size, suggestion }, name) =>
    `Only ${placed.length} out of ${placed.length + tooLong.length + noRoom.length} words could be placed in the grid.\n` +
    `${words(tooLong.length + noRoom.length)} could not be placed in ${size.width}×${size.height}.\n` +
    listed("Too long", tooLong) +
    listed("No room (no arrangement was found)", noRoom) +
    remedy(suggestion, name, `No size up to ${MAX_SIDE}×${MAX_SIDE} worked. Use fewer or shorter words.`),
  MessageTooLong: ({ missing, suggestion }, name) =>
    `There is no room for the hidden message: it needs ${counted("en", missing, "more cell", "more cells")}.\n` +
    remedy(suggestion, name, "Shorten it, or use fewer words."),
  StrayWord: ({ word, source, suggestion }, name) =>
    source === "message"
      ? `The hidden message spells ${word}, which is a listed or blocked word, and no arrangement was found that avoids it.\n` +
        remedy(suggestion, name, "Reword the message.")
      : `No filler was found that avoids spelling ${word}, which is a listed or blocked word.\n` +
        remedy(suggestion, name, "List or block fewer short words."),
  NoWords: () => "The list has no word for a puzzle.",
  TooManyWords: ({ count }, name) =>
    `A puzzle holds at most ${MAX_WORDS} words, not ${count}. Draw some of them with ${name("pick", "20")}.`,
  UnusableWords: ({ texts }) => `A word needs two letters or more, and no digit or symbol: ${texts.join(", ")}`,
  UnusableMessage: ({ text }) => `The hidden message "${text}" needs letters, and no digits. Write numbers as words.`,
  BadMask: ({ name, reason }) =>
    reason === "empty"
      ? `The shape in ${name} has no cells. Draw it with a # for each cell.`
      : `The shape in ${name} is larger than ${MAX_SIDE}×${MAX_SIDE}.`,
};

const shapes: Record<ShapeName, string> = {
  circle: "Circle",
  heart: "Heart",
  star: "Star",
  diamond: "Diamond",
  triangle: "Triangle",
  ring: "Ring",
  tree: "Tree",
  fish: "Fish",
};

export const generator = {
  errors,
  shapes,
  progress: (placed: number, total: number): string => `Placing words: ${placed} of ${total}`,
};

export type GeneratorMessages = typeof generator;
