// One pass through some questions, as plain data: what is still to be asked, and what was missed.
import type { Miss } from "./steps.ts";
import type { Question } from "./topic.ts";

/** How many other questions are asked before a missed one comes back. */
const REPEAT_GAP = 4;

export interface Pass {
  /** A retry is an exam on the misses of the one before. */
  readonly kind: "lesson" | "exam" | "retry";
  readonly total: number;
  /** The next question is the first. */
  readonly left: readonly Question[];
  /** Each question's first miss. */
  readonly misses: readonly Miss[];
}

/** A pass with its questions as their codes, for keeping over a reload. */
export interface StoredPass extends Pick<Pass, "kind" | "total"> {
  readonly left: readonly string[];
  readonly misses: readonly (readonly [code: string, typed: string])[];
}

export function passThrough(kind: Pass["kind"], questions: readonly Question[]): Pass {
  return { kind, total: questions.length, left: questions, misses: [] };
}

export function wasMissed({ misses }: Pass, question: Question): boolean {
  return misses.some((miss) => miss.question === question);
}

export function afterRight(pass: Pass): Pass {
  return { ...pass, left: pass.left.slice(1) };
}

/** A lesson asks the question again, and an exam does not. */
export function afterMiss(pass: Pass, miss: Miss): Pass {
  const others = pass.left.slice(1);
  return {
    ...pass,
    left: pass.kind === "lesson" ? others.toSpliced(REPEAT_GAP, 0, miss.question) : others,
    misses: wasMissed(pass, miss.question) ? pass.misses : [...pass.misses, miss],
  };
}

export function storedPass({ kind, total, left, misses }: Pass): StoredPass {
  return {
    kind,
    total,
    left: left.map(({ code }) => code),
    misses: misses.map(({ question, typed }) => [question.code, typed]),
  };
}

/** `undefined` if one of its questions is gone. */
export function restoredPass(
  { kind, total, left, misses }: StoredPass,
  questions: readonly Question[],
): Pass | undefined {
  const byCode = new Map(questions.map((question) => [question.code, question]));
  if (![...left, ...misses.map(([code]) => code)].every((code) => byCode.has(code))) return undefined;
  return {
    kind,
    total,
    left: left.map((code) => byCode.get(code)!),
    misses: misses.map(([code, typed]) => ({ question: byCode.get(code)!, typed })),
  };
}
