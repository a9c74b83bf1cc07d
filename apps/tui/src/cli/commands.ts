// Every command with its options, for the parser and for `--help`.
import { optionsOfGame } from "@wordnook/core/engine";
import { GAME_KINDS, GAME_OPTION, type GameKind, gameOf } from "@wordnook/core/games";
import { LESSON_OPTIONS } from "@wordnook/core/learn";
import { PHRASE_OPTIONS, READING_OPTIONS } from "@wordnook/core/lists";
import { LANGUAGES } from "@wordnook/core/locales";
import { optionsOfMake } from "@wordnook/core/make";
import { freeText, offeredIn, oneOf, type OptionTable, toggle, wholeNumber } from "@wordnook/core/options";
import type { CliMessages } from "../messages/en.ts";

export const TERMINAL_OPTIONS = {
  lang: oneOf(LANGUAGES, { placeholder: LANGUAGES.join("|") }),
  help: toggle(),
  version: toggle(),
  plain: toggle(),
  out: freeText({ placeholder: "FILE", tier: "main" }),
  force: toggle(),
  json: toggle(),
  port: wholeNumber(0, 65_535),
  host: freeText({ placeholder: "ADDRESS" }),
};

export type CommandName = GameKind | keyof CliMessages["commands"];

interface Command {
  /** In brackets if it may be left out. */
  readonly operand?: string;
  readonly options: OptionTable;
  readonly examples: readonly string[];
}

const { lang, help, version, plain, out, force, json, port, host } = TERMINAL_OPTIONS;
const READING = { ...READING_OPTIONS, ...PHRASE_OPTIONS };

/** `wordnook` alone. */
export const BARE: Command = {
  options: { plain },
  examples: ["", "hangman --level easy", "salad --list animals", "make animals.txt --out animals.pdf --solution"],
};

function commandOf(kind: GameKind): Command {
  const game = gameOf(kind);
  const options = { ...offeredIn("play", optionsOfGame(game)), ...READING, plain };
  return { operand: "[FILE]", options, examples: game.examples };
}

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  ...(Object.fromEntries(GAME_KINDS.map((kind) => [kind, commandOf(kind)])) as Record<GameKind, Command>),
  learn: {
    operand: "[FILE]",
    options: { ...LESSON_OPTIONS, json, ...READING_OPTIONS, plain },
    examples: [
      "",
      "--region africa --by 2030-06-30",
      "--region eu --exam --pick 10",
      "--progress",
      "vocabulary.csv --reverse",
    ],
  },
  resume: { options: { plain }, examples: [""] },
  open: { operand: "CODE|LINK|FILE", options: { plain }, examples: ["puzzles.json"] },
  make: {
    operand: "[FILE]",
    options: { out, force, ...optionsOfMake(), ...READING },
    examples: [
      "animals.txt --out animals.pdf --solution",
      "--list food --count 30 --out class.pdf",
      "animals.txt --for hangman --exercise gaps --out gaps.pdf",
      "animals.txt --for hangman --out homework.html",
      "themes.md --book --large-print --solution --out book.pdf",
    ],
  },
  check: {
    operand: "FILE",
    options: { for: GAME_OPTION, json, ...READING, stripAccents: toggle(), book: toggle() },
    examples: ["animals.txt", "animals.txt --for salad --json"],
  },
  lists: { options: { json }, examples: ["", "--lang de --json"] },
  scores: { options: { json }, examples: ["", "--json"] },
  backup: { operand: "FILE", options: {}, examples: ["progress.json"] },
  restore: { operand: "FILE", options: {}, examples: ["progress.json"] },
  web: { options: { port, host }, examples: ["", "--host 0.0.0.0 --port 8000"] },
};

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export function optionsOf(command: CommandName | undefined): OptionTable {
  return { ...(command ? COMMANDS[command] : BARE).options, lang, help, version };
}

export function isGame(command: string | undefined): command is GameKind {
  return GAME_KINDS.some((kind) => kind === command);
}
