import type * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { GameKind } from "./kinds.ts";
import type { Level } from "./options.ts";
import type { Language } from "./words/language.ts";

/** Where a game stands. */
export type Outcome = "playing" | "won" | "lost";

/** The types that make up one game, named together so that code for any game has one type parameter. */
export interface Parts {
  /** Plain data that holds everything needed to play. */
  readonly puzzle: { readonly level: Level; readonly language: Language };
  /** Derived from the puzzle and the moves, and never stored. */
  readonly state: unknown;
  /** What a player tries. */
  readonly input: unknown;
  /** An accepted input, or a hint logged as its result. Plain data. */
  readonly move: { readonly type: "hit" | "miss" | "hint" };
  /** Why an input was turned down. That costs nothing. */
  readonly rejection: unknown;
}

/** How a game's stored data is checked. */
export interface Schemas<Of extends Parts> {
  readonly puzzle: Schema.Decoder<Of["puzzle"]>;
  readonly move: Schema.Decoder<Of["move"]>;
}

/** What a game supplies. Clock, score, saves and the daily puzzle are built on this alone. */
export interface Game<Of extends Parts> {
  readonly kind: GameKind;
  start(puzzle: Of["puzzle"]): Of["state"];
  judge(state: Of["state"], input: Of["input"]): Effect.Effect<Of["move"], Of["rejection"]>;
  /** The next hint, if the level allows one. */
  hint(state: Of["state"]): Of["move"] | undefined;
  apply(state: Of["state"], move: Of["move"]): Of["state"];
  outcome(state: Of["state"]): Outcome;
  /** Loaded only when there is something stored to read: the schema library is as large as the rest of an element. */
  loadSchemas(): Promise<Schemas<Of>>;
}
