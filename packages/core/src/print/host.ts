// What a front end lends to printing, and what it gets back.
import type * as Effect from "effect/Effect";
import type { LoadFailed } from "../services/files.ts";

/** `placing` counts one puzzle's words, `puzzles` the puzzles made, and `pages` the sheets drawn. */
export interface BatchProgress {
  readonly stage: "placing" | "puzzles" | "pages";
  readonly done: number;
  readonly total: number;
}

/** What the maker should know about a file that was made all the same. */
export type PrintNotice =
  | { readonly _tag: "LevelsMarked" }
  | { readonly _tag: "LetterWontPrint"; readonly letter: string; readonly text: string }
  | { readonly _tag: "FewerKeys"; readonly asked: number; readonly fitting: number }
  | { readonly _tag: "BookPages"; readonly pages: number }
  | { readonly _tag: "PagesRefused"; readonly pages: number; readonly min: number; readonly max: number };

export interface Listener<Notice = never> {
  readonly onProgress?: (progress: BatchProgress) => void;
  readonly onNotice?: (notice: PrintNotice | Notice) => void;
}

export interface Host<Notice = never> extends Listener<Notice> {
  /** A file of the built site, such as `fonts/DejaVuSans.ttf`. */
  readonly asset: (path: string) => Effect.Effect<Uint8Array, LoadFailed>;
}

/** Takes a result, in one piece or several. */
export type Sink<Piece, Failure> = (piece: Piece) => Effect.Effect<void, Failure>;

/** A printed page. Its size is in points. */
export interface PageFacts {
  readonly width: number;
  readonly height: number;
  /** What the page is, for someone who can't see it. */
  readonly label: string;
  readonly kind: "title" | "text" | "contents" | "puzzle" | "key" | "blank";
}

export interface SvgPage extends PageFacts {
  readonly svg: string;
}

/** A `preview` leaves out the pages of a book that look like others. */
export type PageUse = "preview" | "print";
