// What can be wrong with a share code. It stands apart from the decoder, which a page loads only for a code.
import * as Data from "effect/Data";

export const MAX_SHARE_BYTES = 1_000_000;

/** A share code or puzzle file that can't be made or opened. */
export class BadShare extends Data.TaggedError("BadShare")<{
  readonly reason: "notShared" | "cutShort" | "damaged" | "newer" | "tooLarge";
}> {}

/** A code was given to a front end that does not play its game. */
export class OtherGame extends Data.TaggedError("OtherGame")<{ readonly title: string }> {}
