import type { Expected, OptionError } from "../../options.ts";
import type { FileUnreadable, PartMissing } from "../../ports.ts";
import type { StorageTrouble } from "../../progress/archive.ts";
import type { BadShare, OtherGame } from "../../round/share-errors.ts";
import { counted, type Wording } from "../wording.ts";

export type CommonError = OptionError | FileUnreadable | PartMissing | BadShare | OtherGame;

const games = { hangman: "Hangman", salad: "Word Salad" };

function expectation(expected: Expected): string {
  if (expected.kind === "choice") return `one of ${expected.choices.join(", ")}`;
  if (expected.kind === "number") return `a whole number from ${expected.min} to ${expected.max}`;
  if (expected.kind === "size") return `a size such as 15 or 20x12, at most ${expected.max}x${expected.max}`;
  return "straight, forward, all, or compass points such as E,S,SE";
}

const errors: Wording<CommonError> = {
  BadOption: ({ option, value, expected }, name) => `${name(option)} must be ${expectation(expected)}, not "${value}".`,
  OptionClash: ({ option, other, value }, name) => `${name(option)} and ${name(other, value)} can't be used together.`,
  NeedsCapitals: ({ option }, name) => `${name(option)} works only with the built-in capitals.`,
  TwoLists: (_, name) => `${name("list")} names a built-in list, so it can't go with a list of your own.`,
  FileUnreadable: ({ name, reason, detail }) =>
    `Can't open ${name}: ${
      {
        missing: "there is no such file",
        folder: "it is a folder, not a file",
        denied: "permission was denied",
        tooLarge: "it is larger than the limit of 20 MB",
        failed: "it could not be read",
      }[reason]
    }${detail ? ` (${detail})` : ""}.`,
  PartMissing: ({ detail }) => `A part of Wordnook could not be loaded (${detail}).`,
  BadShare: ({ reason }) =>
    ({
      notShared: "This is not a Wordnook share code, link or puzzle file.",
      cutShort: "This puzzle was cut short. Copy the whole code or link, and try again.",
      damaged: "This puzzle is damaged. Ask for it again.",
      newer: "This puzzle was made with a newer Wordnook. Update to open it.",
      tooLarge: "This is too large for a share code: the limit is 1 MB once unpacked.",
    })[reason],
  OtherGame: ({ game }) => `This code is for ${games[game]}.`,
};

const troubles: Wording<StorageTrouble> = {
  CannotSave: ({ detail }) => `Wordnook can't save your progress (${detail}). You can still play.`,
  Damaged: ({ keptAs, isSalvaged }) =>
    `A saved record was damaged, and is kept as ${keptAs}.${isSalvaged ? " What could be read of it still counts." : ""}`,
  FromNewerVersion: ({ where }) => `${where} is from a newer Wordnook, and was left as it is.`,
};

export const common = {
  errors,
  troubles,
  games,
  pictures: { gallows: "Gallows", balloons: "Balloons" },
  levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  regions: { africa: "Africa", americas: "The Americas", asia: "Asia", europe: "Europe", oceania: "Oceania" },
  lists: {
    capitals: "Capitals",
    words: "Everyday words",
    animals: "Animals",
    food: "Food",
    space: "Space",
    sports: "Sports",
    nature: "Nature",
    music: "Music",
    school: "School",
  },
  won: "You won!",
  lost: "You lost!",
  timeUp: "Time is up.",
  unsolved: "Not solved",
  daily: "Daily puzzle",
  notScored: "You have played today's puzzle before, so this round is not scored.",
  noHints: "This level has no hints.",
  hint: "Hint",
  giveUp: "Give up",
  playAgain: "Play again",
  time: "Time",
  timeLeft: "Time left",
  points: (count: number): string => counted("en", count, "point", "points"),
  streak: (days: number): string => `Streak: ${counted("en", days, "day", "days")}`,
};

export type CommonMessages = typeof common;
