// Every command and option, for the parser and for `--help`. The catalogues describe them under the same names.
import type { CliMessages } from "@wordnook/core/messages/en/cli";
import { LANGUAGES } from "@wordnook/core/words/language";

export type OptionName = keyof CliMessages["options"];
export type CommandName = keyof CliMessages["commands"];

/** The options that take a value, with what stands for it in the help. The others are switches. */
export const VALUES = {
  lang: LANGUAGES.join("|"),
  column: "NAME|N|all",
  "clue-column": "NAME|N|none",
  sheet: "NAME|N",
  list: "NAME",
  region: "NAME",
  level: "easy|normal|hard",
  seed: "TEXT",
  new: "N",
  "time-limit": "SECONDS",
  picture: "gallows|balloons",
  size: "N|WxH",
  directions: "NAME|E,S,SE",
  pick: "N",
  shape: "NAME|FILE",
  message: "TEXT",
  block: "FILE",
  effort: "quick|normal|max",
  for: "hangman|salad",
  format: "NAME",
  out: "FILE",
  count: "N",
  title: "TEXT",
  paper: "a4|letter",
  port: "N",
  host: "ADDRESS",
} as const satisfies { [Name in OptionName]?: string };

/** What was typed, under the options' names. `--no-header` is `header: false`. */
export type Options = { readonly [Name in OptionName]?: Name extends keyof typeof VALUES ? string : boolean };

interface Command {
  /** In brackets if it may be left out. */
  readonly operand?: string;
  readonly options: readonly OptionName[];
  readonly examples: readonly string[];
}

const EVERYWHERE = ["lang", "help", "version"] as const;
/** These mean nothing for a built-in list. */
export const FOR_FILES = ["column", "clue-column", "sheet", "header", "no-header"] as const;
const READING = [...FOR_FILES, "phrases"] as const;
const CHOOSING = ["list", "region", "level", "seed"] as const;
const PLAYING = ["daily", "time-limit", "plain"] as const;
const GUESSING = ["strict-accents", "picture"] as const;
// prettier-ignore
const PLACING = [
  "size", "directions", "pick", "shape", "message", "clues", "lowercase", "strip-accents", "block", "effort",
] as const;
const WRITING = ["out", "format", "title", "solution", "count", "paper", "large-print", "numbers"] as const;

/** `wordnook` alone. */
export const BARE: Command = {
  options: ["plain"],
  examples: ["", "hangman --level easy", "salad --list animals", "make animals.txt --out animals.pdf --solution"],
};

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  hangman: {
    operand: "[FILE]",
    options: [...CHOOSING, ...PLAYING, ...GUESSING, ...READING],
    examples: ["--region europe --level easy", "--daily", "animals.txt --picture balloons"],
  },
  salad: {
    operand: "[FILE]",
    options: [...CHOOSING, ...PLAYING, ...PLACING, ...READING],
    examples: ["--list space --level hard", "--shape heart --time-limit 300", "animals.txt --directions all"],
  },
  learn: { options: ["region", "new", "plain"], examples: ["", "--region africa --new 10"] },
  resume: { options: ["plain"], examples: [""] },
  open: { operand: "CODE|LINK|FILE", options: ["plain"], examples: ["puzzles.json"] },
  make: {
    operand: "[FILE]",
    options: [...WRITING, ...CHOOSING, ...PLACING, ...READING, "for", ...GUESSING],
    examples: [
      "animals.txt --out animals.pdf --solution",
      "--list food --count 30 --out class.pdf",
      "animals.txt --out puzzles.json",
      "animals.txt --for hangman --out animals.html",
    ],
  },
  check: {
    operand: "FILE",
    options: ["for", "json", ...READING, "strip-accents"],
    examples: ["animals.txt", "animals.txt --for salad --json"],
  },
  scores: { options: ["json"], examples: ["", "--json"] },
  backup: { operand: "FILE", options: [], examples: ["progress.json"] },
  restore: { operand: "FILE", options: [], examples: ["progress.json"] },
  web: { options: ["port", "host"], examples: ["", "--host 0.0.0.0 --port 8000"] },
};

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export function optionsOf(command: CommandName | undefined): OptionName[] {
  return [...(command ? COMMANDS[command] : BARE).options, ...EVERYWHERE];
}
