import type { LIST_OPTIONS } from "../../lists/built-in.ts";
import type { OptionError } from "../../lists/choice.ts";
import { counted, type Wording } from "../../locales/wording.ts";
import type { Expected, OptionTexts } from "../../options.ts";
import { type FileUnreadable, type LoadFailed, MAX_FILE_BYTES } from "../../services/files.ts";
import type { StorageTrouble } from "../../services/store.ts";
import type { PLAY_OPTIONS, PUZZLE_OPTIONS } from "../definition.ts";
import { MAX_SET_LENGTH, type SetTooLong } from "../set.ts";
import type { BadShare, OtherGame } from "../sharing.ts";

export type CommonError = OptionError | FileUnreadable | LoadFailed | BadShare | OtherGame | SetTooLong;

function expectation(expected: Expected): string {
  if (expected.kind === "choice") return `one of ${expected.choices.join(", ")}`;
  if (expected.kind === "like") return `something like ${expected.examples.join(", ")}`;
  if (expected.kind === "number") return `a whole number from ${expected.min} to ${expected.max}`;
  if (expected.kind === "count") return `${expectation({ ...expected, kind: "number" })} or all`;
  if (expected.kind === "size") return `a size such as 15 or 20x12, at most ${expected.max}x${expected.max}`;
  return "straight, forward, all, or compass points such as E,S,SE";
}

const errors: Wording<CommonError> = {
  BadOption: ({ option, value, expected }, name) => `${name(option)} must be ${expectation(expected)}, not "${value}".`,
  OptionClash: ({ option, other, value }, name) => `${name(option)} and ${name(other, value)} can't be used together.`,
  NeedsCapitals: ({ option }, name) => `${name(option)} works only with the built-in capitals.`,
  TwoLists: (_, name) => `${name("list")} names a built-in list, so it can't go with a list of your own.`,
  FileUnreadable: ({ name, reason, detail, limit = MAX_FILE_BYTES }) =>
    `Can't open ${name}: ${
      {
        missing: "there is no such file",
        folder: "it is a folder, not a file",
        denied: "permission was denied",
        tooLarge: `it is larger than the limit of ${limit / 1e6} MB`,
        failed: "it could not be read",
      }[reason]
    }${detail ? ` (${detail})` : ""}.`,
  LoadFailed: ({ detail }) => `A part of Wordnook could not be loaded (${detail}).`,
  BadShare: ({ reason }) =>
    ({
      notShared: "This is not a Wordnook share code, link or puzzle file.",
      cutShort: "This puzzle was cut short. Copy the whole code or link, and try again.",
      damaged: "This puzzle is damaged. Ask for it again.",
      newer: "This puzzle was made with a newer Wordnook. Update to open it.",
      tooLarge: "This is too large for a share code: the limit is 1 MB once unpacked.",
    })[reason],
  SetTooLong: ({ count }, name) =>
    `A set has at most ${MAX_SET_LENGTH} words, and this list has ${count}. Use ${name("rounds", String(MAX_SET_LENGTH))}, or split the list.`,
  OtherGame: ({ title }) => `This code is for ${title}.`,
};

const troubles: Wording<StorageTrouble> = {
  CannotSave: ({ detail }) => `Wordnook can't save your progress (${detail}). You can still play.`,
  Damaged: ({ keptAs, isSalvaged }) =>
    `A saved record was damaged, and is kept as ${keptAs}.${isSalvaged ? " What could be read of it still counts." : ""}`,
  FromNewerVersion: ({ where }) => `${where} is from a newer Wordnook, and was left as it is.`,
};

const levels = { easy: "Easy", normal: "Normal", hard: "Hard" };
const regions = {
  africa: "Africa",
  americas: "The Americas",
  "north-america": "North America",
  "south-america": "South America",
  asia: "Asia",
  europe: "Europe",
  eu: "European Union",
  oceania: "Oceania",
};

const options: OptionTexts<typeof LIST_OPTIONS & typeof PUZZLE_OPTIONS & typeof PLAY_OPTIONS> = {
  list: { label: "List", help: "A built-in list; see “wordnook lists”" },
  region: { label: "Region", help: "Only the capitals of a region", choices: regions },
  level: { label: "Level", help: "How hard it is (default normal)", choices: levels },
  seed: { label: "Seed", help: "The same seed gives the same puzzle", hint: "The same seed gives the same puzzle" },
  noHints: { label: "No hints", help: "Play without hints" },
  title: { label: "Title", help: "The heading of the puzzle" },
  daily: { label: "A new puzzle each day", help: "Play today's puzzle, the same for everyone" },
  day: { label: "Day", help: "Play an earlier day's puzzle, unscored (YYYY-MM-DD)" },
  timeLimit: { label: "Time limit in seconds", help: "End the round after this time" },
};

export const common = {
  errors,
  troubles,
  won: "You won!",
  lost: "You lost!",
  timeUp: "Time is up.",
  unsolved: "Not solved",
  daily: "Daily puzzle",
  notScored: "You have played today's puzzle before, so this round is not scored.",
  pastNotScored: "This is an earlier day's puzzle, so it is not scored.",
  revealed: "Hints gave it away, so it does not count as solved.",
  lastCard: "Last result",
  records: {
    time: "Your best time!",
    score: "Your best score!",
    both: "Your best time and score!",
    capitals: (won: number, all: number): string => `Capitals won: ${won} of ${all}`,
  },
  noHints: "This level has no hints.",
  hintsOff: "This puzzle is played without hints.",
  notKept: "Wordnook can't save this result, so it won't be in your scores.",
  copy: "Copy result",
  copied: "Copied",
  hint: "Hint",
  giveUp: "Give up",
  playAgain: "Play again",
  nextWord: "Next word",
  outOf: (number: number, length: number): string => `${number} of ${length}`,
  card: {
    line: (label: string, value: string | number): string => `${label}: ${value}`,
    name: "Name",
    solved: "Solved",
    hints: "Hints",
    misses: "Misses",
    missed: "Words missed",
  },
  time: "Time",
  timeLeft: "Time left",
  points: (count: number): string => counted("en", count, "point", "points"),
  streak: (days: number): string => `Streak: ${counted("en", days, "day", "days")}`,
  levels,
  regions,
  shelves: {
    general: "Classics",
    children: "For children",
    adults: "For adults",
    seasons: "Seasons and feasts",
    beginners: "For beginners",
  },
  placing: (placed: number, total: number): string => `Placing words: ${placed} of ${total}`,
  options,
};

export type CommonMessages = typeof common;
