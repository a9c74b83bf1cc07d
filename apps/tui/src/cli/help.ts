import { join } from "node:path";
import { GAME_KINDS } from "@wordnook/core/games";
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
const MOST_UNGROUPED = 12;
/** The few options that most people need come first. */
const GROUPS = ["options", "puzzleOptions", "pageOptions", "listOptions", "otherOptions"] as const;

export function help(command: CommandName | undefined, messages: Messages): Effect.Effect<void> {
  const { cli } = messages;
  const { help: words } = cli;
  const placeholders: Readonly<Record<string, string>> = words.placeholders;
  const local = (...parts: (string | undefined)[]): string =>
    spaced(parts).replace(/[A-Z]+/g, (name) => placeholders[name] ?? name);
  const { operand, examples } = command ? COMMANDS[command] : BARE;
  const readsInput = command === "make" || command === "check";

  const describe = (name: CommandName): string => (isGame(name) ? messages[name].command : cli.commands[name]);
  const helpOf = helpOfOptions(command, messages);
  const commands = COMMAND_NAMES.map((name) => [local(name, COMMANDS[name].operand), describe(name)] as const);
  const options = Object.entries(optionsOf(command)).map(([key, { placeholder, choices, tier }]) => {
    const names = placeholder?.startsWith("NAME") && choices?.join(", ");
    const term = [
      local(`--${flagOf(key)}`, placeholder),
      names ? cli.labelled(helpOf[key]!, names) : helpOf[key]!,
    ] as const;
    return { term, group: groupOf(key, tier, messages) };
  });
  const groups =
    options.length > MOST_UNGROUPED
      ? GROUPS.filter((name) => options.some(({ group }) => group === name))
      : [undefined];
  const optionSections = groups.map((group, index) => {
    const terms = options.flatMap((option) => (!group || option.group === group ? [option.term] : []));
    return [group && index > 0 ? words[group] : words.options, ...described(terms)];
  });
  const sections = [
    [`${words.usage} ${local("wordnook", command ?? "[COMMAND]", operand, "[OPTIONS]")}`],
    wrap(
      command ? spaced([`${describe(command)}.`, readsInput ? words.dash : ""]) : `${words.about} ${words.bare}`,
      WIDTH,
    ),
    command ? [] : [words.commands, ...described(commands)],
    ...optionSections,
    [words.examples, ...examples.map((example) => `  ${spaced(["wordnook", command, example])}`)],
    command ? [] : [words.more],
  ];
  return print(sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1));
}

function groupOf(
  key: string,
  tier: OptionRow["tier"],
  { list, print: printing, cli }: Messages,
): (typeof GROUPS)[number] {
  if (tier === "main") return "options";
  if (key in list.options) return "listOptions";
  if (key in printing.options) return "pageOptions";
  return tier === "advanced" || key in cli.options ? "otherOptions" : "puzzleOptions";
}

/** Two games may word an option of one name differently. A game's command takes its own. */
function helpOfOptions(command: CommandName | undefined, messages: Messages): Readonly<Record<string, string>> {
  const { common, list, print: printing, make, learn, cli } = messages;
  const games = [...GAME_KINDS, ...(isGame(command) ? [command] : [])].map((kind) => messages[kind]);
  const texts = [common, list, printing, make, learn, ...games].flatMap(({ options }) =>
    Object.entries<OptionText>(options),
  );
  return { ...Object.fromEntries(texts.map(([key, text]) => [key, text.help])), ...cli.options };
}

function spaced(parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function described(terms: readonly (readonly [term: string, meaning: string])[]): string[] {
  const indent = widest(terms.map(([term]) => term)) + 4;
  return terms.flatMap(([term, meaning]) =>
    wrap(meaning, WIDTH - indent).map((line, index) => padEnd(index === 0 ? `  ${term}` : "", indent) + line),
  );
}

export function version(): Effect.Effect<void, FileUnreadable> {
  return Effect.flatMap(readFile(join(ROOT, "package.json")), (bytes) => {
    const manifest: { version: string } = JSON.parse(new TextDecoder().decode(bytes));
    return print([manifest.version]);
  });
}
