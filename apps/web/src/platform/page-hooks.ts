// How Wordnook's own pages reach into an element. This is no part of the elements' public interface.
import type { GameTypes, Round, Tally } from "@wordnook/core/engine";

/** The property that holds an element's `PageHooks`. They are read whenever they are needed. */
export const PAGE_HOOKS: unique symbol = Symbol.for("wordnook.pageHooks");

export interface PageHooks {
  /** A stored round to go on with, in place of what the attributes ask for. Each is taken up once. */
  readonly round?: Round<GameTypes> | undefined;
  /** Ends the daily result that a player copies. */
  readonly address?: string;
  /** The rounds show no clock and no points, and never say "You lost!". */
  readonly isPractice?: boolean;
  /** The page says what follows the last word, so there is no card and no "Play again". */
  readonly hasOwnEnding?: boolean;
  /** Whether the round is a second try at work that has been graded. */
  isUncounted?(): boolean;
  /** Is given the first round of a list or code as it was dealt, and gives the round to go on with. */
  restore?(dealt: Round<GameTypes>): Round<GameTypes>;
  /** Is called when a round starts, after each move, when its clock stops, and when it ends. */
  onChange?(round: Round<GameTypes>, tally: Tally, isFinished: boolean): void;
}
