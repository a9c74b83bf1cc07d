import * as Effect from "effect/Effect";
import { MAX_SET_LENGTH } from "../../engine/set.ts";
import { BadOption, oneOf, type OptionRow, toggle, wholeNumber } from "../../options.ts";
import { lower } from "../../text/letters.ts";

export const PICTURES = ["gallows", "balloons"] as const;

/** How many misses lose a round. */
export const MISSES = { least: 3, usual: 6, most: 12 };

const roundCount = wholeNumber(1, MAX_SET_LENGTH);

const rounds: OptionRow<number | "all", number | "all", never> = {
  control: "text",
  placeholder: "N|all",
  parse: (given, option) =>
    lower(String(given).trim()) === "all"
      ? Effect.succeed("all")
      : Effect.mapError(roundCount.parse(given, option), ({ value }) => {
          const expected = { kind: "count", min: 1, max: MAX_SET_LENGTH } as const;
          return new BadOption({ option, value, expected });
        }),
};

export const HANGMAN_OPTIONS = {
  picture: oneOf(PICTURES, { default: "gallows" }),
  /** Makes an accented letter a guess of its own. */
  strictAccents: toggle(),
  /** How many misses lose: 3 to 12, and 6 unless given. */
  misses: wholeNumber(MISSES.least, MISSES.most, { default: String(MISSES.usual) }),
  /** Shows the keys in lower case. */
  lowercase: toggle({ tier: "main" }),
  /** Shows each entry's clue from the start, at any level. */
  clues: toggle(),
  rounds,
  secret: toggle({ notIn: ["element", "make"], clashesWith: ["list", "region", "daily", "seed", "rounds"] }),
};
