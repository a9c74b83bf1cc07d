// Where effects become promises, and tagged errors become sentences.
import * as Effect from "effect/Effect";
import type { BadGuess } from "../hangman/rules.ts";
import { sayBadGuess } from "../hangman/view.ts";
import { common } from "../messages/en/common.ts";
import { generator } from "../messages/en/generator.ts";
import { hangman } from "../messages/en/hangman.ts";
import { list } from "../messages/en/list.ts";
import { salad } from "../messages/en/salad.ts";
import { type OptionNamer, word } from "../messages/wording.ts";
import type { BadOption } from "../options.ts";
import type { PartMissing } from "../ports.ts";
import { Rng } from "../rng.ts";
import type { NoHints, RoundOver } from "../round/session.ts";
import type { BadShare } from "../round/share-errors.ts";
import type { PuzzleError } from "../salad/make.ts";
import type { BadMask } from "../salad/options.ts";
import type { BadLine } from "../salad/rules.ts";
import { sayBadLine } from "../salad/view.ts";
import type { ListError } from "../words/list.ts";

export type Rejection = BadGuess | BadLine;

/** The tagged errors. A later release may add more. */
export type Failure =
  | ListError
  | PuzzleError
  | BadMask
  | BadShare
  | BadOption
  | PartMissing
  | Rejection
  | NoHints
  | RoundOver;

/** What the promises reject with. `message` is an English sentence, and `cause` the tagged error with its data. */
export class WordnookError extends Error {
  override readonly name = "WordnookError";
  declare readonly cause: Failure;
}

const asProperty: OptionNamer = (option, value) => (value === undefined ? option : `{ ${option}: ${value} }`);

function explain(failure: Failure): string {
  switch (failure._tag) {
    case "EmptyGuess":
    case "NotALetter":
    case "SeveralLetters":
    case "AlreadyGuessed":
      return sayBadGuess(failure, { common, hangman });
    case "OffGrid":
    case "NotStraight":
    case "NoSuchWord":
    case "AlreadyFound":
      return sayBadLine(failure, salad);
    case "NoHints":
      return common.noHints;
    case "RoundOver":
      return "The round is over.";
    default:
      return word({ ...common.errors, ...list.errors, ...generator.errors }, failure, asProperty);
  }
}

export function settle<Value>(effect: Effect.Effect<Value, Failure, Rng>): Promise<Value> {
  return effect.pipe(
    Effect.provideService(Rng, { below: (limit) => Math.floor(Math.random() * limit) }),
    Effect.mapError((cause) => new WordnookError(explain(cause), { cause })),
    Effect.runPromise,
  );
}
