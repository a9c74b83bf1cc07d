// The published options. They are written out, and a test holds them to the rows from which the commands are made.
import type { Region } from "../atlas/place.ts";
import type { Level } from "../engine/game.ts";
import type { Direction, Size } from "../games/salad/grid.ts";
import type { Language } from "../locales/language.ts";
import type { Words } from "./types.ts";

/** How long to look for room: ten tries a word, a bounded search, or a much longer one. */
export type Effort = "quick" | "normal" | "max";

/** A built-in shape. */
export type ShapeName = "circle" | "heart" | "star" | "diamond" | "triangle" | "ring" | "tree" | "fish";

export interface LanguageOptions {
  /** Decides the alphabet, the built-in lists and what a sheet says. `"en"` unless given. */
  readonly language?: Language;
}

interface SpellingOptions extends LanguageOptions {
  /** The list's own language, such as `"tr"`, for its capitals and its alphabet. Told by its letters unless given. */
  readonly listLang?: string;
  /** Shows letters in lower case. A puzzle's `grid` stays in upper case. */
  readonly lowercase?: boolean;
}

interface RoundOptions extends SpellingOptions {
  /** `"normal"` unless given. */
  readonly level?: Level;
  /** Random unless given. */
  readonly seed?: string | number;
  /** The player gets no hints. */
  readonly noHints?: boolean;
  /** Shows each entry's clue: in a word search, in place of the word. */
  readonly clues?: boolean;
}

/** How to read a list. */
export interface ListOptions extends SpellingOptions {
  /** The game. `"salad"` unless given. */
  readonly for?: "salad" | "hangman";
  /** A file name or URL. Its ending gives the format, and errors name it. */
  readonly name?: string;
  /** A header's name, a number from 1, or `"all"`. It also reads a text as a table. */
  readonly column?: string | number;
  /** A header's name, a number from 1, or `"none"`. */
  readonly clueColumn?: string | number;
  /** A sheet's name, a number from 1, or `"all"`. */
  readonly sheet?: string | number;
  /** The one group to read. */
  readonly group?: string;
  /** Whether the list starts with a header. */
  readonly header?: boolean;
  /** No line is parted into an entry and its clue. */
  readonly wholeLines?: boolean;
  /** What parts an entry from its clue, such as `"@@@"`. */
  readonly separator?: string;
  /** How the bytes were saved, such as `"windows-1250"`. Detected unless given. */
  readonly encoding?: string;
  /** Whether spaces belong to an entry of a word search. */
  readonly phrases?: boolean;
  /** Writes É as E, and merges entries that differ only in their accents. */
  readonly stripAccents?: boolean;
}

/** How to make a word search. With the same words and seed, these give the same puzzle as `wordnook make`. */
export interface GenerateOptions extends RoundOptions {
  readonly title?: string;
  /** Suits the list unless given. A drawn shape is stretched to it. */
  readonly size?: number | Size;
  /** Right and down unless given, and all eight at the level `"hard"`. */
  readonly directions?: "straight" | "forward" | "all" | readonly Direction[];
  /** How many of the words to draw. */
  readonly pick?: number;
  /** `"normal"` unless given. */
  readonly effort?: Effort;
  /** A name, or the rows of a drawing in which `#` is a cell. */
  readonly shape?: ShapeName | readonly string[];
  /** Kept out of the grid, as rude words are. */
  readonly block?: readonly string[];
  /** Writes É as E. */
  readonly stripAccents?: boolean;
  /** Spelled by the first unused cells. */
  readonly message?: string;
  /** Leaves a leading article out of the grid, and keeps it in the list. */
  readonly skipArticles?: boolean;
}

interface GuessingOptions extends RoundOptions {
  /** A built-in list, in place of words of your own. */
  readonly list?: string;
  /** Only the capitals of this region. */
  readonly region?: Region;
  /** Makes an accented letter a guess of its own. */
  readonly strictAccents?: boolean;
  /** How many misses lose: 3 to 12, and 6 unless given. */
  readonly misses?: number;
}

/** How to play Hangman. */
export interface HangmanOptions extends GuessingOptions {
  /** The world's capitals unless this or `list` is given. */
  readonly words?: Words;
}

/** The options of `wordnook make`, in camel case. Those of a file take its content. */
export interface MakeOptions extends ListOptions, Omit<GenerateOptions, "level">, Omit<GuessingOptions, "level"> {
  /** `"text"` unless given, but `"code"` for Hangman that asks for no sheet. */
  readonly format?: "text" | "json" | "csv" | "svg" | "pdf" | "html" | "scorm" | "code";
  /** The command's name for `language`. */
  readonly lang?: Language;
  /** `"all"` gives puzzles of each level, and `"rising"` goes from easy to hard. */
  readonly level?: Level | "all" | "rising";
  /** How many puzzles: for each level, and in a book for each group. */
  readonly count?: number;
  /** Adds the answer keys. */
  readonly solution?: boolean;
  readonly keysPerPage?: 1 | 2 | 4 | 6;
  /** What is listed with a puzzle. */
  readonly wordList?: "words" | "clues" | "both" | "none";
  /** A name such as `"letter"`, or a size such as `"6x9in"`. `"a4"` unless given. */
  readonly paper?: string;
  readonly largePrint?: boolean;
  /** A name, or the bytes of a font file. */
  readonly font?: "standard" | "school" | Uint8Array;
  /** Takes the place of the sentence under the title. */
  readonly instruction?: string;
  readonly noNameLine?: boolean;
  readonly noFooter?: boolean;
  /** Numbers a grid's rows and columns. */
  readonly numbers?: boolean;
  /** Gives the words the left page, and the grid the right. */
  readonly spread?: boolean;
  /** Makes a puzzle of each group, with a title page and contents. */
  readonly book?: boolean;
  readonly subtitle?: string;
  readonly author?: string;
  /** Markdown for a book's first pages. */
  readonly front?: string;
  /** Markdown for a book's last pages. */
  readonly back?: string;
  /** The kind of Hangman sheet. */
  readonly exercise?: "hangman" | "gaps" | "scramble";
  readonly picture?: "gallows" | "balloons";
  /** How many words a Hangman set has. */
  readonly rounds?: number | "all";
  /** The same as `header: false`. */
  readonly noHeader?: boolean;
  /** The same as `phrases: false`. */
  readonly noPhrases?: boolean;
  /** Is told, in English, what the command would say beside the file: a skipped entry, or a doubt about the list. */
  readonly onNotice?: (sentence: string) => void;
}
