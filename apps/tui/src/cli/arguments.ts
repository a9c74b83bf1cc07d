import { parseArgs } from "node:util";
import { READING_OPTIONS } from "@wordnook/core/lists";
import { type Language, languageOf } from "@wordnook/core/locales";
import { flagOf, OptionClash, type TypedOptions } from "@wordnook/core/options";
import { lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import leven from "leven";
import {
  ExtraOperand,
  ForeignOption,
  MissingOperand,
  MissingValue,
  NeedsFile,
  UnknownCommand,
  UnknownOption,
  UnwantedValue,
} from "../errors.ts";
import type { Failure } from "../failures.ts";
import { COMMAND_NAMES, type CommandName, COMMANDS, optionsOf, TERMINAL_OPTIONS } from "./commands.ts";

export interface Invocation {
  /** Absent for `wordnook` alone. */
  readonly command: CommandName | undefined;
  readonly operand: string | undefined;
  readonly options: TypedOptions;
}

interface Flag {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string | undefined;
  readonly inlineValue?: boolean | undefined;
}

interface Tokens {
  readonly words: readonly string[];
  readonly flags: readonly Flag[];
}

const TAKING_VALUES = new Set(
  COMMAND_NAMES.flatMap((command) => Object.entries(optionsOf(command))).flatMap(([key, { control }]) =>
    control === "switch" ? [] : flagOf(key),
  ),
);

function flagsOf(command: CommandName | undefined): string[] {
  return Object.keys(optionsOf(command)).map(flagOf);
}

/** Never fails, so that the language is known before the first complaint. */
export function tokenize(args: string[]): Tokens {
  const options = {
    ...Object.fromEntries([...TAKING_VALUES].map((name) => [name, { type: "string" } as const])),
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" },
  } as const;
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const flags = tokens.flatMap((token): Flag | [] => {
    if (token.kind !== "option") return [];
    // `-size` is a long option short of a dash, not four short ones.
    const typed = args[token.index]!;
    return /^-[^-]./.test(typed) ? { name: typed, rawName: typed } : token;
  });
  return { words: positionals, flags };
}

export function languageAsked({ flags }: Tokens): Language | undefined {
  return languageOf(flags.findLast(({ name }) => name === "lang")?.value ?? "");
}

export const parse = Effect.fnUntraced(function* ({ words, flags }: Tokens): Effect.fn.Return<Invocation, Failure> {
  const [typed, operand, ...more] = words[0] === "help" ? words.slice(1) : words;
  const command = COMMAND_NAMES.find((name) => name === typed);
  if (typed !== undefined && !command) {
    // A mistyped option before the command leaves its value looking like one.
    for (const flag of flags) if (commandsTaking(flag.name).length === 0) yield* checkFlag(flag, undefined);
    const suggestion = /[./\\]/.test(typed) ? `hangman ${typed}` : closest(typed, COMMAND_NAMES);
    return yield* new UnknownCommand({ typed, suggestion });
  }
  if (words[0] === "help" || flags.some(({ name }) => name === "help")) {
    return { command, operand, options: { help: words[0] === "help" ? "full" : true } };
  }

  for (const flag of flags) yield* checkFlag(flag, command);
  const options: TypedOptions = Object.fromEntries(flags.map(({ name, value }) => [name, value ?? true]));
  if (options.lang) yield* TERMINAL_OPTIONS.lang.parse(String(options.lang), "lang");
  const denied = Object.keys(options).find((option) => options[`no-${option}`]);
  if (denied) return yield* new OptionClash({ option: denied, other: `no-${denied}` });

  if (command && !options.version) {
    const wanted = COMMANDS[command].operand;
    // A message with a code in it may be pasted without quotes.
    if (command === "open" && more.length > 0) return { command, operand: [operand, ...more].join(" "), options };
    const extra = wanted ? more[0] : operand;
    if (extra !== undefined) return yield* new ExtraOperand({ command, typed: extra });
    const isMissing = operand === "" || (operand === undefined && wanted?.startsWith("[") === false);
    if (isMissing) return yield* new MissingOperand({ command, example: COMMANDS[command].examples[0]! });
    const option = Object.keys(READING_OPTIONS)
      .map(flagOf)
      .find((name) => options[name]);
    if (option && operand === undefined) return yield* new NeedsFile({ option });
  }
  return { command, operand, options };
});

function checkFlag(flag: Flag, command: CommandName | undefined): Effect.Effect<void, Failure> {
  const { name: option, rawName, value, inlineValue } = flag;
  const known = flagsOf(command);
  if (!known.includes(option)) {
    const takers = commandsTaking(option);
    if (takers.length > 0) return Effect.fail(new ForeignOption({ option, command, takers }));
    const suggestion = closest(option, command ? known : COMMAND_NAMES.flatMap(flagsOf));
    return Effect.fail(new UnknownOption({ typed: rawName, command, suggestion }));
  }
  if (!TAKING_VALUES.has(option)) return value === undefined ? Effect.void : Effect.fail(new UnwantedValue({ option }));
  const isMissing = !value || (!inlineValue && /^--[a-z]/.test(value));
  return isMissing ? Effect.fail(new MissingValue({ option })) : Effect.void;
}

function commandsTaking(option: string): CommandName[] {
  return COMMAND_NAMES.filter((command) => flagsOf(command).includes(option));
}

/** The name that was most likely meant: one that begins so, or is a slip or two away. */
function closest(typed: string, names: readonly string[]): string | undefined {
  const text = lower(typed);
  if (text.length < 2) return undefined;
  const distance = (name: string): number => (name.startsWith(text) ? 0 : leven(text, name));
  const [best] = names.toSorted((first, second) => distance(first) - distance(second));
  return best !== undefined && distance(best) <= Math.min(2, text.length / 2) ? best : undefined;
}
