// A Hangman sheet as plain text.
import type { PuzzlePlan } from "../../../print/class-set.ts";
import { keyName, numberLine } from "../../../print/naming.ts";
import type { Job } from "../../../print/printable.ts";
import { displayWidth } from "../../../text/display.ts";
import { type Worksheet, wordBank } from "./sheet.ts";
import type { Task } from "./tasks.ts";

const GALLOWS = ["  _", " | |", "   |", "   |", "   |", "-----"];

/** Unseen, it makes a viewer show a line from the right, even one that has only blanks. */
const RIGHT_TO_LEFT = "\u200f";

export function asText(sheet: Worksheet, plan: PuzzlePlan, isKey: boolean, { options, messages }: Job): string {
  const { tasks, sheets } = sheet;
  const title = isKey ? keyName(plan, messages) : (plan.title ?? sheet.heading);
  const indent = " ".repeat(`${tasks.length}. `.length);
  const numbered = (lines: readonly string[], index: number): string[] =>
    lines.map((content, row) => {
      const lead = row === 0 ? `${index + 1}. `.padStart(indent.length) : indent;
      return (sheet.rightToLeft ? RIGHT_TO_LEFT : "") + lead + content;
    });
  const heading = [title, "═".repeat(displayWidth(title))];
  const parts = isKey
    ? [heading, tasks.flatMap(({ answer }, index) => numbered([answer], index))]
    : [
        [...heading, numberLine(plan, messages), options.instruction ?? sheet.instruction.join(" "), plan.motto],
        ...tasks.map((task, index) => numbered(linesOf(task, sheet), index)),
        ...(sheet.hasWordBank ? [[sheets.wordBank, wordBank(sheet)]] : []),
      ];
  return parts.map((lines) => `${lines.filter(Boolean).join("\n")}\n`).join("\n");
}

function linesOf({ clue, words, scrambled, alphabet }: Task, { picture, misses }: Worksheet): string[] {
  const spaced = (parts: readonly (readonly string[])[]): string => parts.map((part) => part.join(" ")).join("   ");
  const blanks = spaced(words.map((word) => word.map(({ text, isGiven }) => (isGiven ? text : "_"))));
  const drawing = picture === "gallows" ? GALLOWS : ["(_) ".repeat(misses).trimEnd()];
  return [
    ...(clue ? [clue] : []),
    ...(scrambled ? [spaced(scrambled)] : []),
    blanks,
    ...(alphabet ? [alphabet.join(" "), ...drawing] : []),
  ];
}

/** A sheet starts with its title above a double rule, and a few lines later has the first task. */
export function isOwnText(text: string): boolean {
  return /^.+\n═+\n(?:.+\n){1,3}\n\u200f? *1\. /.test(text);
}
