// What a game supplies to be printed. It stands apart from the game's definition, so that an element carries no code
// for printing.
import type * as Effect from "effect/Effect";
import type { PrepareFailure } from "../engine/definition.ts";
import type { GameTypes } from "../engine/game.ts";
import type { BadShare } from "../engine/sharing.ts";
import type { BuiltInLists } from "../lists/built-in.ts";
import type { Catalogue, Tagged, Wording } from "../locales/wording.ts";
import type { OptionTable, OptionTexts, TypedOptions } from "../options.ts";
import type { Files } from "../services/files.ts";
import type { ClassSet, PuzzlePlan, SetRequest } from "./class-set.ts";
import type { PrintError } from "./errors.ts";
import type { Listener, Sink } from "./host.ts";
import type { Columns } from "./layout/columns.ts";
import type { Band, Mark } from "./layout/marks.ts";
import type { Setting } from "./layout/setting.ts";
import type { ListItem } from "./layout/word-list.ts";
import type { PrintMessages } from "./messages/en.ts";
import type { PrintOptions } from "./options.ts";
import type { ListStyle, Size } from "./paper.ts";

export type PrintFormat = "text" | "json" | "csv" | "svg" | "pdf";

/** The types that make up one game's printing. */
export interface PrintTypes {
  readonly game: GameTypes;
  /** Its own rows, beside those of every page and book. */
  readonly options: OptionTable;
  /** Its own errors and notices, beside those of the game. */
  readonly failure: Tagged;
  readonly notice: Tagged;
}

export type PrintFailure<Of extends PrintTypes> = Of["failure"] | PrepareFailure<Of["game"]> | PrintError;

/** Every option, error and notice of a game's printing needs its text, or the game does not compile. */
export interface SheetMessages<Of extends PrintTypes> {
  readonly options: OptionTexts<Of["options"]>;
  readonly errors: Wording<Of["failure"]>;
  readonly notices: Wording<Of["notice"]>;
}

/** The part that `make` always loads. */
export interface Printable<Of extends PrintTypes> {
  readonly options: Of["options"];
  /** What it lists unless asked otherwise. */
  readonly wordList: PrintOptions["wordList"];
  /** Whether its sheets have a board, and so can be spread over two pages. */
  readonly hasBoard: boolean;
  readonly formats: readonly PrintFormat[];
  readonly messages: Catalogue<SheetMessages<Of>>;
  /** What is written when no format is named. It is `text` unless this says otherwise. */
  defaultFormat?(options: TypedOptions): "text" | "code";
  /** For a game whose `json` has a form of its own. Any other writes what a share code holds. */
  readonly puzzleFile?: {
    write(shared: Of["game"]["shared"]): object;
    /** Gives what a share code would hold, still unchecked, or nothing if the file is not this game's. */
    read(value: Readonly<Record<string, unknown>>): Effect.Effect<unknown, BadShare> | undefined;
  };
  load(): Promise<PrinterModule<Of>>;
}

/** The part that loads when the game is printed. */
export interface PrinterModule<Of extends PrintTypes> {
  openPrinter(job: Job): Effect.Effect<Printer<Of>, PrintFailure<Of>, Files | BuiltInLists>;
  /** Whether a text has the form of the game's `text` or `csv`, in this release or an earlier one. */
  isOwnText(text: string): boolean;
}

/** One request to print. */
export interface Job {
  readonly request: SetRequest;
  readonly options: PrintOptions;
  readonly messages: PrintMessages;
  /** The game's title for a sheet that was given none. */
  readonly heading: string;
  /** Absent if the puzzles are to be played, from a code or a game in one file. */
  readonly format: PrintFormat | undefined;
}

export interface Printer<Of extends PrintTypes> extends Pick<ClassSet<Of["game"]>, "plans" | "notices"> {
  /** The title of a sheet that was given none, where that is not the game's. */
  readonly heading?: string | undefined;
  /** Makes these puzzles, and hands each over in turn. */
  deal<Stop>(
    plans: readonly PuzzlePlan[],
    listener: Listener<Of["notice"]>,
    take: Sink<Of["game"]["shared"], Stop>,
  ): Effect.Effect<void, PrintFailure<Of> | Stop>;
  sheetOf(shared: Of["game"]["shared"], plan: PuzzlePlan): Effect.Effect<Sheet, PrintFailure<Of>>;
  /** A puzzle or its key in a format without pages. */
  textOf(
    shared: Of["game"]["shared"],
    plan: PuzzlePlan,
    form: { readonly format: "text" | "csv"; readonly isKey: boolean },
  ): Effect.Effect<string, PrintFailure<Of>>;
}

/** What stands on the pages of one puzzle. */
export interface Sheet {
  /** The sentences under a worksheet's title. */
  readonly instruction: readonly string[];
  /** The same without what is true of this puzzle alone, for the front of a book. */
  readonly howToPlay: readonly string[];
  readonly rightToLeft: boolean;
  readonly puzzle: SheetBody;
  readonly key: SheetBody;
  /** What the puzzle kept back, for a key that shares its page with others. */
  readonly answers: readonly ListItem[];
  /** All of the user's text that is printed, so that its fonts can be loaded. */
  texts(): readonly string[];
}

/** A puzzle or its key, below the title. Lists and notes are set from the left, and mirrored where that is needed. */
export interface SheetBody {
  /** What must be seen first. */
  preface?(setting: Setting): readonly Band[];
  readonly board?: Board;
  /** It is asked for in ever smaller type, until the page holds it. */
  wordList(setting: Setting, style: ListStyle): Columns;
  /** What follows the list. */
  notes?(setting: Setting): readonly Band[];
}

/** A grid of square cells, which is drawn as large as the page allows. Its size is in cells. */
export interface Board extends Size {
  /** The largest font size that suits its letters, in cells. */
  fill(setting: Setting): number;
  /** From its own top left corner. `cell` and `letterSize` are in points. */
  draw(setting: Setting, cell: number, letterSize: number): readonly Mark[];
}
