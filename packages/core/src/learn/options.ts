import * as Data from "effect/Data";
import { wholeNumber } from "../options.ts";

export const NEW_PER_DAY = 5;
const MAX_NEW_PER_DAY = 195;

export const LEARN_OPTIONS = { new: wholeNumber(0, MAX_NEW_PER_DAY) };

/** A list of the learner's own has nothing to ask with. */
export class NothingToAsk extends Data.TaggedError("NothingToAsk") {}
