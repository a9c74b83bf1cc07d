// What a puzzle and its key are called, in every format.
import { LEVELS } from "../engine/game.ts";
import { cleanText } from "../text/letters.ts";
import type { PuzzlePlan } from "./class-set.ts";
import type { PrintMessages } from "./messages/en.ts";

/** One dot for easy, two for normal and three for hard. Only the teacher is told what they mean. */
export function levelMark({ level, isLevelMarked }: PuzzlePlan): string {
  return isLevelMarked ? "•".repeat(LEVELS.indexOf(level) + 1) : "";
}

/** A key is the teacher's, so it names the level that the sheet only marks. */
export function keyName(plan: PuzzlePlan, messages: PrintMessages, name = messages.answerKey(plan.number)): string {
  return plan.isLevelMarked ? `${name} · ${messages.levels[plan.level]}` : name;
}

/** The line that tells the puzzles of a text file apart, as in `Puzzle 2 (seed may-2)`. A lone puzzle has none. */
export function numberLine(plan: PuzzlePlan, messages: PrintMessages): string | undefined {
  if (plan.number === undefined) return undefined;
  return `${messages.puzzle(plan.number)} (${messages.seed(cleanText(plan.seed))}) ${levelMark(plan)}`.trimEnd();
}
