// What the library says, in English and with options as a program writes them.
import { common } from "../engine/messages/en.ts";
import { hangman } from "../games/hangman/messages/en.ts";
import { sayBadGuess } from "../games/hangman/view.ts";
import { salad } from "../games/salad/messages/en.ts";
import type { BadLine } from "../games/salad/rules.ts";
import { sayBadLine } from "../games/salad/view.ts";
import { list } from "../lists/messages/en.ts";
import { type OptionNamer, sentenceFor, type Tagged, type Wording } from "../locales/wording.ts";
import { MAKE_MESSAGES } from "../make/messages/index.ts";
import { BadOption, keyOfFlag } from "../options.ts";
import { isNear, nearestTo } from "./arguments.ts";
import type { Failure } from "./errors.ts";

export const asProperty: OptionNamer = (flag, value) => {
  if (flag === "no-header" || flag === "no-phrases") return `{ ${flag.slice("no-".length)}: false }`;
  const option = keyOfFlag(flag);
  return value === undefined ? option : `{ ${option}: ${/^\d+$/.test(value) ? value : JSON.stringify(value)} }`;
};

export function explain(failure: Failure): string {
  switch (failure._tag) {
    case "UnknownOption":
      return `There is no option "${failure.option}". Did you mean "${failure.nearest}"?`;
    case "BadArgument":
      return `${failure.argument} can't be ${failure.given}. It must be ${failure.expected}.`;
    case "EmptyGuess":
    case "NotALetter":
    case "SeveralLetters":
    case "AlreadyGuessed":
      return sayBadGuess(failure, { common, hangman });
    case "OffGrid":
    case "NotStraight":
    case "NoSuchWord":
    case "AlreadyFound":
      return sayBadLine(failure as BadLine, salad);
    case "NoHints":
      return common.noHints;
    case "RoundOver":
      return "The round is over.";
    default: {
      const wording: object = { ...common.errors, ...list.errors, ...salad.errors, ...MAKE_MESSAGES.en.errors };
      const sentence = sentenceFor(wording as Wording<Tagged>, failure, asProperty);
      if (!(failure instanceof BadOption) || failure.expected.kind !== "choice") return sentence;
      const nearest = nearestTo(failure.value, failure.expected.choices);
      return isNear(failure.value, nearest) ? `${sentence} Did you mean "${nearest}"?` : sentence;
    }
  }
}
