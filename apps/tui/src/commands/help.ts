import { join } from "node:path";
import { REGIONS } from "@wordnook/core/atlas/place";
import { LIST_NAMES } from "@wordnook/core/lists";
import type { CliMessages } from "@wordnook/core/messages/en/cli";
import type { FileUnreadable } from "@wordnook/core/ports";
import { FORMATS } from "@wordnook/core/print/options";
import { SHAPES } from "@wordnook/core/salad/options";
import * as Effect from "effect/Effect";
import {
  BARE,
  COMMAND_NAMES,
  type CommandName,
  COMMANDS,
  type OptionName,
  optionsOf,
  VALUES,
} from "../arguments/table.ts";
import { padEnd, widest, wrap } from "../columns.ts";
import { readFile } from "../system/files.ts";
import { print } from "../system/output.ts";
import { ROOT } from "../system/paths.ts";

const WIDTH = 80;
const NAMES: { readonly [Name in OptionName]?: readonly string[] } = {
  list: LIST_NAMES,
  region: REGIONS,
  shape: SHAPES,
  format: FORMATS,
};

export function help(command: CommandName | undefined, cli: CliMessages): Effect.Effect<void> {
  const { help: words } = cli;
  const placeholders: Readonly<Record<string, string>> = words.placeholders;
  const local = (...parts: (string | undefined)[]): string =>
    spaced(parts).replace(/[A-Z]+/g, (name) => placeholders[name] ?? name);
  const values: { readonly [Name in OptionName]?: string } = VALUES;
  const { operand, examples } = command ? COMMANDS[command] : BARE;
  const readsInput = command === "make" || command === "check";

  const commands = COMMAND_NAMES.map((name) => [local(name, COMMANDS[name].operand), cli.commands[name]] as const);
  const options = optionsOf(command).map((name) => {
    const names = NAMES[name]?.join(", ");
    return [
      local(`--${name}`, values[name]),
      names ? cli.labelled(cli.options[name], names) : cli.options[name],
    ] as const;
  });
  const sections = [
    [`${words.usage} ${local("wordnook", command ?? "[COMMAND]", operand, "[OPTIONS]")}`],
    wrap(
      command ? spaced([`${cli.commands[command]}.`, readsInput ? words.dash : ""]) : `${words.about} ${words.bare}`,
      WIDTH,
    ),
    command ? [] : [words.commands, ...described(commands)],
    [words.options, ...described(options)],
    [words.examples, ...examples.map((example) => `  ${spaced(["wordnook", command, example])}`)],
    command ? [] : [words.more],
  ];
  return print(sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1));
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
