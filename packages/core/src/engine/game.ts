import type * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { Language } from "../locales/language.ts";
import type { Tagged } from "../locales/wording.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;

/** How hard a game is. An explicit option beats the level. */
export type Level = (typeof LEVELS)[number];

/** Where a game stands. */
export type Outcome = "playing" | "won" | "lost";

/** The types that make up one game, named together so that code for any game has one type parameter. */
export interface GameTypes {
  /** Its name in commands, addresses and stored data. */
  readonly kind: string;
  /** Plain data that holds everything needed to play. */
  readonly puzzle: {
    readonly level: Level;
    readonly language: Language;
    readonly title?: string;
    readonly noHints?: boolean;
  };
  /** Derived from the puzzle and the moves, and never stored. */
  readonly state: unknown;
  /** What a player tries. */
  readonly input: unknown;
  /** An accepted input, or a hint logged as its result. Plain data. */
  readonly move: { readonly type: "hit" | "miss" | "hint" };
  /** Why an input was turned down. That costs nothing. */
  readonly rejection: unknown;
  /** What a share code holds: whole puzzles, never just a seed, so that a better generator can't change them. */
  readonly shared: { readonly game: string };
  /** Why a puzzle can't be made. */
  readonly failure: Tagged;
}

/** How a game's stored data is checked. */
export interface Schemas<Of extends GameTypes> {
  readonly puzzle: Schema.Decoder<Of["puzzle"]>;
  readonly move: Schema.Decoder<Of["move"]>;
  readonly shared: Schema.Decoder<Of["shared"]>;
  /** Gives a shorter form for a share code, which `shared` reads too. */
  pack?(this: void, shared: Of["shared"]): GameTypes["shared"];
}

export interface WordOutcome {
  readonly text: string;
  readonly isSolved: boolean;
}

/** What a game supplies. Clock, score, saves and the daily puzzle are built on this alone. */
export interface GameRules<Of extends GameTypes> {
  readonly kind: Of["kind"];
  /** Never set. It lets TypeScript infer `Of` from a game. */
  readonly types?: Of;
  /** It can be solved by looking alone, so its daily puzzle is hidden while the clock stands. */
  readonly isSearched?: boolean;
  /** A wrong move counts against the player. */
  readonly hasMisses?: boolean;
  start(puzzle: Of["puzzle"]): Of["state"];
  judge(state: Of["state"], input: Of["input"]): Effect.Effect<Of["move"], Of["rejection"]>;
  /** The next hint, if the level allows one. */
  hint(state: Of["state"]): Of["move"] | undefined;
  apply(state: Of["state"], move: Of["move"]): Of["state"];
  outcome(state: Of["state"]): Outcome;
  /** Every word of the puzzle, and whether the player has solved it. One that a hint revealed is not solved. */
  words(state: Of["state"], moves: readonly Of["move"][]): readonly WordOutcome[];
  /** What a result remembers of the puzzle, where the title of its list does not say enough. */
  describe?(puzzle: Of["puzzle"]): { readonly puzzle: string; readonly place?: string };
}

/** A game whose saves and share codes can be read. */
export interface StoredGame<Of extends GameTypes> extends GameRules<Of> {
  /** Loaded only when there is something stored to read: the schema library is half as large as an element. */
  loadSchemas(): Promise<Schemas<Of>>;
}
