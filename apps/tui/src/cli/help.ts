import { join } from "node:path";
import { GAME_KINDS } from "@wordnook/core/games";
import { sectionOf } from "@wordnook/core/make";
import { flagOf, type OptionRow, type OptionText } from "@wordnook/core/options";
import type { FileUnreadable } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { ROOT } from "../platform/environment.ts";
import { readFile } from "../platform/files.ts";
import { print } from "../platform/output.ts";
import { padEnd, widest, wrap } from "../terminal/columns.ts";
import { BARE, COMMAND_NAMES, type CommandName, COMMANDS, isGame, optionsOf } from "./commands.ts";

const WIDTH = 80;
/** Up to this many options need no sections. */
const MOST_UNSORTED = 20;
/** The sections whose options `--help` only names. `make` has so many that it explains none but the main ones. */
const NAMED_ONLY = ["list"];
const EXPLAINED_FOR_MAKE = ["main", "puzzle"];

interface Section {
  readonly name: string;
  readonly heading: string;
  readonly options: readonly (readonly [flag: string, meaning: string])[];
}

/** `--help` only names the options that few people need. `wordnook help COMMAND` sets `isFull`, and explains them all. */
export function help(command: CommandName | undefined, messages: Messages, isFull: boolean): Effect.Effect<void> {
  const { cli } = messages;
  const { help: words } = cli;
  const { operand, examples } = command ? COMMANDS[command] : BARE;
  const readsInput = command === "make" || command === "check";
  const describe = (name: CommandName): string => (isGame(name) ? messages[name].command : cli.commands[name]);
  const commands = COMMAND_NAMES.map(
    (name) => [translated(messages, name, COMMANDS[name].operand), describe(name)] as const,
  );

  const sections = sectionsOf(command, messages);
  const isExplained = ({ name }: Section): boolean =>
    isFull || (command === "make" ? EXPLAINED_FOR_MAKE.includes(name) : !NAMED_ONLY.includes(name));
  const explained = sections.filter(isExplained);
  const named = sections.filter((section) => !isExplained(section));

  const paragraphs = [
    [`${words.usage} ${translated(messages, "wordnook", command ?? "[COMMAND]", operand, "[OPTIONS]")}`],
    wrap(
      command ? spaced([`${describe(command)}.`, readsInput ? words.dash : ""]) : `${words.about} ${words.bare}`,
      WIDTH,
    ),
    command ? [] : [words.commands, ...described(commands)],
    ...explained.map(({ heading, options }) => [heading, ...described(options)]),
    described(
      named.map(({ heading, options }) => [heading, options.map(([flag]) => flag.split(" ")[0]).join(" ")]),
      0,
    ),
    [words.examples, ...examples.map((example) => `  ${spaced(["wordnook", command, example])}`)],
    command ? wrap(named.length > 0 ? words.inFull(command) : "", WIDTH).filter(Boolean) : wrap(words.more, WIDTH),
  ];
  return print(paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1));
}

/** A command's options under their headings, with the few that most people need first. */
function sectionsOf(command: CommandName | undefined, messages: Messages): Section[] {
  const { help: words, labelled } = messages.cli;
  const headings = {
    main: words.options,
    puzzle: words.puzzleOptions,
    ...Object.fromEntries(GAME_KINDS.map((kind) => [kind, labelled(messages[kind].title, "").trimEnd()])),
    page: words.pageOptions,
    book: words.bookOptions,
    list: words.listOptions,
    other: words.otherOptions,
  };
  const meanings = meaningsOf(command, messages);
  const rows = Object.entries(optionsOf(command));
  const options = rows.map(([key, row]) => {
    const names = row.placeholder?.startsWith("NAME") && row.choices?.join(", ");
    const flag = translated(messages, `--${flagOf(key)}`, row.placeholder);
    const section = rows.length > MOST_UNSORTED ? sectionFor(command, key, row, messages) : "main";
    return { section, option: [flag, names ? labelled(meanings[key]!, names) : meanings[key]!] as const };
  });
  return Object.entries(headings)
    .map(([name, heading]) => ({
      name,
      heading,
      options: options.filter(({ section }) => section === name).map(({ option }) => option),
    }))
    .filter((section) => section.options.length > 0);
}

function sectionFor(
  command: CommandName | undefined,
  key: string,
  { tier }: OptionRow,
  { list, cli }: Messages,
): string {
  if (tier === "main") return "main";
  if (key in list.options) return "list";
  const ofMake = command === "make" && sectionOf(key);
  if (ofMake) return ofMake;
  if (tier === "advanced" || key in cli.options) return "other";
  return command === "make" || isGame(command) ? "puzzle" : "main";
}

/** Two commands may word an option of one name differently. Each takes its own. */
function meaningsOf(command: CommandName | undefined, messages: Messages): Readonly<Record<string, string>> {
  const own = isGame(command) || command === "learn" || command === "make" ? [command] : [];
  const areas = ["common", "list", "make", ...GAME_KINDS, ...own] as const;
  const texts = areas.flatMap((area) => Object.entries<OptionText>(messages[area].options));
  return {
    ...Object.fromEntries(texts.map(([key, text]) => [key, text.help])),
    ...messages.cli.options,
    ...(command === "check" && { for: messages.cli.check.game }),
  };
}

/** Joins the parts, with a placeholder such as FILE in the reader's language. */
function translated({ cli }: Messages, ...parts: (string | undefined)[]): string {
  const placeholders: Readonly<Record<string, string>> = cli.help.placeholders;
  return spaced(parts).replace(/[A-Z]+/g, (name) => placeholders[name] ?? name);
}

function spaced(parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function described(terms: readonly (readonly [term: string, meaning: string])[], margin = 2): string[] {
  const indent = margin + widest(terms.map(([term]) => term)) + 2;
  return terms.flatMap(([term, meaning]) =>
    wrap(meaning, WIDTH - indent).map(
      (line, index) => padEnd(index === 0 ? " ".repeat(margin) + term : "", indent) + line,
    ),
  );
}

export function version(): Effect.Effect<void, FileUnreadable> {
  return Effect.flatMap(readFile(join(ROOT, "package.json")), (bytes) => {
    const manifest: { version: string } = JSON.parse(new TextDecoder().decode(bytes));
    return print([manifest.version]);
  });
}
