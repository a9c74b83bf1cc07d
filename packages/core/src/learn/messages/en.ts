import { fromNow } from "../../locales/wording.ts";
import type { OptionTexts } from "../../options.ts";
import type { Standing } from "../lesson.ts";
import type { LEARN_OPTIONS } from "../options.ts";
const options: OptionTexts<typeof LEARN_OPTIONS> = {
  new: { label: "New each day", help: "New capitals a day (default 5)" },
};

export const learn = {
  errors: { NothingToAsk: (): string => "This list has no clues." },
  title: "Learn the capitals",
  standing: ({ known, total, learning, due, fresh }: Standing): string[] => [
    `Known: ${known} of ${total}`,
    `Learning: ${learning}`,
    `Due: ${due}`,
    `New today: ${fresh}`,
  ],
  question: (country: string): string => `What is the capital of ${country}?`,
  right: (capital: string): string => `Right! It is ${capital}.`,
  itIs: (capital: string): string => `It is ${capital}.`,
  wrong: "Not quite. Work it out letter by letter.",
  unknown: "Work it out letter by letter.",
  nothingDue: "Nothing is due.",
  comeBack: (waitMs: number): string => `Come back ${fromNow("en", waitMs)}.`,
  practise: "Practise the weakest",
  lead: "A few new capitals a day, and each comes back just before you would forget it.",
  answer: "The capital",
  check: "Check",
  dontKnow: "I don't know",
  next: "Next",
  left: (count: number): string => `${count} to go`,
  prompt: "Your answer: ",
  askToPractise: "Practise the weakest? (y/n)",
  howToAnswer: "Type the capital, or just press Enter if you don't know it. /quit stops.",
  practiceOrders: "/hint shows a letter, /giveup shows the answer, and /quit stops.",
  options,
};

export type LearnMessages = typeof learn;
