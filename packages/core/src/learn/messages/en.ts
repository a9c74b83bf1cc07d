import { counted, fromNow, type Wording } from "../../locales/wording.ts";
import type { OptionTexts } from "../../options.ts";
import { inEnglish } from "../articles.ts";
import type { LEARN_OPTIONS, LearnError } from "../options.ts";

const day = (date: string): string => new Date(date).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });

const errors: Wording<LearnError> = {
  BadDate: ({ value, reason, example }, name) =>
    reason === "passed"
      ? `${value} has passed. Give ${name("by")} the day of an exam that is still to come, such as ${example}.`
      : `"${value}" can't be read as a date. Give ${name("by")} a year, month and day, such as ${example}.`,
  NothingToAsk: () =>
    'This list has no clues, so there is nothing to ask. Give each entry one: in a second column, or as "Hund | dog", one entry a line.',
};

const options: OptionTexts<typeof LEARN_OPTIONS> = {
  by: {
    label: "Day of my exam",
    help: "Set the pace for an exam on that day, as YYYY-MM-DD. It is remembered; none forgets it",
  },
  choices: { label: "Multiple choice", help: "Pick each answer from four" },
  pick: { label: "Number of questions", help: "A short exam of N questions" },
  new: { label: "New each day", help: "New questions a day (default 5)" },
  reverse: { label: "Ask the other way round", help: "Ask for the country, or for the clue" },
  exam: { label: "Exam", help: "Ask everything once, without help, and give a mark" },
  progress: { label: "Progress", help: "List each question with its answer, its state and when it is due" },
};

export const learn = {
  errors,
  title: "Learn the capitals",
  ownTitle: "Learn your list",
  lead: "A few new capitals a day, and each comes back just before you would forget it.",
  ownLead: "A few new entries a day, and each comes back just before you would forget it.",
  examLead: "Every question once, without help. Your mark comes at the end.",
  progressLead: "An answer is known once you have typed it right on two different days.",
  lesson: "Lesson",
  list: "What to learn",
  noSuchList: "That list is not saved in this browser, so here are the capitals.",
  unasked: (count: number): string => `Left out for want of a clue: ${counted("en", count, "entry", "entries")}.`,
  counts: {
    known: (count: number): string => `Known: ${count}`,
    knownOf: (count: number, total: number): string => `Known: ${count} of ${total}`,
    learning: (count: number): string => `Learning: ${count}`,
    due: (count: number): string => `Due: ${count}`,
    fresh: (count: number): string => `New today: ${count}`,
  },
  heading: "Learning",
  kinds: { capitals: "Capitals", countries: "Countries", entries: "Own lists" },
  naming: inEnglish,
  question: {
    capital: (ofCountry: string): string => `What is the capital ${ofCountry}?`,
    country: (capital: string): string => `${capital} is the capital of which country?`,
  },
  placeholder: { capital: "The capital", country: "The country", entry: "Your answer", clue: "Your answer" },
  right: (answer: string): string => `Right! It is ${answer}.`,
  itIs: (answer: string): string => `It is ${answer}.`,
  tryAgain: {
    spelling: "Almost! Check the spelling, and try once more.",
    accents: "Almost! Check the spelling, and try once more: accents count.",
  },
  wrong: "Not quite.",
  misspelt: "Close, but not quite.",
  otherPlace: (capital: string, ofCountries: readonly string[]): string =>
    `${capital} is the capital ${ofCountries.join(" and ")}.`,
  otherEntry: (answer: string, prompt: string): string => `“${answer}” goes with “${prompt}”.`,
  formerCapital: (city: string, until: number): string => `${city} was the capital until ${until}.`,
  formerName: (city: string, until: number): string => `${city} is the capital's former name, used until ${until}.`,
  alsoRight: (answer: string): string => `Also right: ${answer}.`,
  comesBack: "It will come back, for you to type.",
  onceMore: "Once more",
  summary: (right: number, total: number): string => `Lesson done: ${right} of ${total} right at the first try.`,
  dueAgain: "More is due already.",
  more: (count: number): string => (count === 5 ? "Five more" : `${count} more`),
  pace: {
    outlook: (perDay: number, total: number, date: string): string =>
      `At ${perDay} new a day, you will have met all ${total} by ${day(date)}.`,
    needed: (perDay: number, total: number, date: string): string =>
      `Exam on ${day(date)}: it takes ${perDay} new a day to meet all ${total} in time.`,
    allMet: (date: string): string =>
      `Exam on ${day(date)}: you have met everything, and it all comes again in the last two days.`,
    passed: (date: string): string =>
      `The day of your exam, ${day(date)}, has passed. Lessons go on at the usual pace.`,
    howToSet: "--by DATE sets the pace for an exam.",
  },
  day,
  outOf: (right: number, total: number): string => `${right} of ${total}`,
  pastExams: "Your exams",
  missed: "missed",
  misses: (prompts: readonly string[]): string => `Missed: ${prompts.join(", ")}`,
  moreOptions: "More options",
  startAgain: "Start again",
  all: "All",
  doubledEnter: "Press Enter again if you don't know it.",
  howToChoose: "Type the number of your choice. /show gives the answer, and /quit stops.",
  choicePrompt: "Your choice: ",
  whichOne: "Is it one of these?",
  workItOut: "Work it out letter by letter.",
  whereItIs: "The place in question on the map",
  nothingDue: "Nothing is due.",
  comeBack: (waitMs: number): string => `Come back ${fromNow("en", waitMs)}.`,
  mark: (right: number, total: number): string => `Your mark: ${right} of ${total}`,
  retryMark: (right: number, total: number): string => `Your mark for the retry: ${right} of ${total}`,
  noMisses: "Not a single miss. Well done!",
  heads: {
    country: "Country",
    capital: "Capital",
    clue: "Clue",
    entry: "Entry",
    typed: "Your answer",
    state: "State",
    due: "Due",
  },
  states: { new: "new", learning: "learning", known: "known" },
  dueNow: "now",
  check: "Check",
  dontKnow: "I don't know",
  show: "Show the answer",
  asHangman: "Play it as Hangman",
  next: "Next",
  practise: "Practise the weakest",
  retry: "Retry the misses",
  examAgain: "Take the exam again",
  back: "Back",
  left: (count: number): string => `${count} to go`,
  prompt: "Your answer: ",
  yesOrNo: (offer: string): string => `${offer}? (y/n)`,
  howToAnswer:
    "Type your answer. If you don't know it, /choices offers four, Enter alone starts Hangman, and /show gives it. /quit stops.",
  howToAnswerExam:
    "Type your answer, or just press Enter if you don't know it. /again starts the exam again, and /quit stops.",
  practiceOrders: "/choices offers four, /hint shows a letter, /show the answer, and /quit stops.",
  options,
};

export type LearnMessages = typeof learn;
