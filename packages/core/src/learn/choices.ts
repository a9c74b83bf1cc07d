// Multiple choice.
import { type Random, shuffled } from "../services/rng.ts";
import { caseless, cleanText } from "../text/letters.ts";
import type { Question, Topic } from "./topic.ts";

const CHOICES = 4;

/** The answer among up to three wrong ones from the same continent or list, in a random order. */
export function choicesFor(topic: Topic, question: Question, random: Random): string[] {
  const neighbours = topic.questions.filter(({ place }) => place?.region === question.place?.region);
  const choices = new Set([question.answer]);
  for (const { answer } of shuffled(neighbours, random)) {
    if (choices.size === CHOICES) break;
    if (topic.judge(answer, question).kind !== "right") choices.add(answer);
  }
  return shuffled([...choices], random);
}

/** The key that picks each choice: its number, or a letter where a number could be taken for an answer. */
export function keysOfChoices(choices: readonly string[]): string[] {
  return (choices.some((choice) => /^\d$/.test(choice)) ? "abcd" : "1234").split("").slice(0, choices.length);
}

/** The choice that a typed text means: by its key, or written out. */
export function choiceMeantBy(text: string, choices: readonly string[]): string | undefined {
  const typed = cleanText(text);
  return (
    choices[keysOfChoices(choices).indexOf(caseless(typed))] ??
    choices.find((choice) => choice === typed) ??
    choices.find((choice) => caseless(choice) === caseless(typed))
  );
}
