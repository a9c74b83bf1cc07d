import * as Data from "effect/Data";
import type { GameKind } from "../kinds.ts";

export const MAX_SHARE_BYTES = 1_000_000;

/** A share code or puzzle file that can't be made or opened. */
export class BadShare extends Data.TaggedError("BadShare")<{
  readonly reason: "notShared" | "cutShort" | "damaged" | "newer" | "tooLarge";
}> {}

/** A code for `game` was given to the other game's element. */
export class OtherGame extends Data.TaggedError("OtherGame")<{ readonly game: GameKind }> {}
