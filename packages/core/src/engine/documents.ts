// What a game supplies to have documents of its own in `make`. It stands apart from the game's definition, so that an
// element carries no code for printing.
import type * as Effect from "effect/Effect";
import type { BuiltInLists } from "../lists/built-in.ts";
import type { ChosenList, GameRequest } from "../lists/choice.ts";
import type { Notice } from "../lists/list.ts";
import type { OptionTable } from "../options.ts";
import type { Files, LoadFailed } from "../services/files.ts";
import type { PrepareFailure } from "./definition.ts";
import type { GameTypes } from "./game.ts";

export type DocumentFormat = "text" | "json" | "csv" | "svg" | "pdf";

/** `placing` counts one puzzle's words, `puzzles` the puzzles made, and `pages` the sheets drawn. */
export interface BatchProgress {
  readonly stage: "placing" | "puzzles" | "pages";
  readonly done: number;
  readonly total: number;
}

/** What the maker should know about files that were made all the same. */
export type BatchNotice =
  | { readonly _tag: "RepeatedPuzzles"; readonly different: number; readonly count: number }
  | { readonly _tag: "LevelsMarked" }
  | { readonly _tag: "HoldsKey" }
  | { readonly _tag: "ScoredTogether"; readonly count: number }
  | { readonly _tag: "NotPrintable" };

/** What a front end lends to the making of files. */
export interface MakeHost {
  /** A file of the built site, such as `fonts/DejaVuSans.ttf`. */
  readonly asset: (path: string) => Effect.Effect<Uint8Array, LoadFailed>;
  readonly onProgress?: (progress: BatchProgress) => void;
  readonly onNotice?: (notice: BatchNotice) => void;
}

/** Takes a result, in one piece or several. */
export type Sink<Piece, Failure> = (piece: Piece) => Effect.Effect<void, Failure>;

/** A printed page. Its size is in points. */
export interface SvgPage {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  /** What the page is, for someone who can't see it. */
  readonly label: string;
  readonly kind: "title" | "contents" | "puzzle" | "key" | "blank";
}

/**
 * A `preview` may leave out pages that look like others. Pages for a `gameFile` stand in one document, where later ones
 * use the letter shapes of earlier ones, and there are none if the puzzles do not fit the paper.
 */
export type PageUse = "preview" | "print" | "gameFile";

/** The puzzles that one request asks for. Making them again gives the same. */
export interface PuzzleSet<Of extends GameTypes, Failure> {
  readonly count: number;
  /** How many of them a preview needs. */
  readonly sampleCount: number;
  readonly title: string | undefined;
  /** What the game has to add about the list. */
  readonly notices: readonly Notice[];
  /** Makes the first `count`, and hands over each at once, so that memory stays flat however many there are. */
  make<Stop>(count: number, host: MakeHost, take: Sink<Of["shared"], Stop>): Effect.Effect<void, Failure | Stop>;
  /** Absent for a game without documents. */
  readonly printer?: Printer<Of, Failure>;
}

export interface Printer<Of extends GameTypes, Failure> {
  /** Whether the pages include the answers. */
  readonly hasKeys: boolean;
  /** Makes all the puzzles and writes them. */
  write<Stop>(
    format: DocumentFormat,
    host: MakeHost,
    emit: Sink<string | Uint8Array, Stop>,
  ): Effect.Effect<void, Failure | Stop>;
  draw(made: readonly Of["shared"][], host: MakeHost, use: PageUse): Effect.Effect<SvgPage[], Failure>;
}

export interface SetRequest extends GameRequest {
  readonly list: ChosenList;
  readonly seed: string;
  /** A tag such as `en-US`, which gives the default paper. */
  readonly locale: string;
}

export interface Documents<Of extends GameTypes, Failure> {
  /** What `make` takes beside the game's own options. A row may take the place of one that every game has. */
  readonly options: OptionTable;
  /** The first is the default. */
  readonly formats: readonly DocumentFormat[];
  plan(request: SetRequest): Effect.Effect<PuzzleSet<Of, Failure>, PrepareFailure<Of> | Failure, Files | BuiltInLists>;
}
