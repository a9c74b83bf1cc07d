// Where effects become promises, and tagged errors become sentences.
import * as Effect from "effect/Effect";
import { common } from "../engine/messages/en.ts";
import type { NoHints, RoundOver } from "../engine/session.ts";
import type { BadShare } from "../engine/sharing.ts";
import { hangman } from "../games/hangman/messages/en.ts";
import type { BadGuess } from "../games/hangman/rules.ts";
import { sayBadGuess } from "../games/hangman/view.ts";
import type { PuzzleError } from "../games/salad/generator/errors.ts";
import { salad } from "../games/salad/messages/en.ts";
import type { BadMask } from "../games/salad/options.ts";
import type { BadLine } from "../games/salad/rules.ts";
import { sayBadLine } from "../games/salad/view.ts";
import type { ListError } from "../lists/list.ts";
import { list } from "../lists/messages/en.ts";
import { type OptionNamer, sentenceFor } from "../locales/wording.ts";
import type { BadOption } from "../options.ts";
import type { LoadFailed } from "../services/files.ts";
import { type Rng, systemRng } from "../services/rng.ts";

export type Rejection = BadGuess | BadLine;

/** The tagged errors. A later release may add more. */
export type Failure =
  | ListError
  | PuzzleError
  | BadMask
  | BadShare
  | BadOption
  | LoadFailed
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
      return sentenceFor({ ...common.errors, ...list.errors, ...salad.errors }, failure, asProperty);
  }
}

export function settle<Value>(effect: Effect.Effect<Value, Failure, Rng>): Promise<Value> {
  return effect.pipe(
    Effect.provide(systemRng),
    Effect.mapError((cause) => new WordnookError(explain(cause), { cause })),
    Effect.runPromise,
  );
}
