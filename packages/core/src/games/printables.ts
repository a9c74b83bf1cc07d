// The one list of the games that print.
import type { OptionTable } from "../options.ts";
import type { Printable, PrintTypes } from "../print/printable.ts";
import { printableHangman } from "./hangman/print/printable.ts";
import type { AnyGame, GameKind } from "./index.ts";
import { printableSalad } from "./salad/print/printable.ts";

const PRINTABLES = { hangman: printableHangman, salad: printableSalad } satisfies { [Kind in GameKind]?: unknown };

type TypesOfAll<Some> = Some extends Printable<infer Of extends PrintTypes> ? Of : never;
type Each = TypesOfAll<(typeof PRINTABLES)[keyof typeof PRINTABLES]>;

/** The types of whichever game is being printed. */
export interface AnyPrinting extends PrintTypes {
  readonly game: AnyGame;
  readonly options: OptionTable;
  readonly failure: Each["failure"];
  readonly notice: Each["notice"];
}

export function printableOf(kind: GameKind): Printable<AnyPrinting> | undefined {
  // A game's printer is only ever handed that game's puzzles, and its messages only its own errors.
  return (PRINTABLES as { [Kind in GameKind]?: unknown })[kind] as Printable<AnyPrinting> | undefined;
}
