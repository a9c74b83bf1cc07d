// An option is a row in a table. Flags, help, attributes, form fields and the library's types are derived from the rows.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { Files } from "./services/files.ts";
import { cleanText, lower, upper } from "./text/letters.ts";

export type Expected =
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "like"; readonly examples: readonly string[] }
  | { readonly kind: "number"; readonly min: number; readonly max: number }
  /** A number, or `all`. */
  | { readonly kind: "count"; readonly min: number; readonly max: number }
  | { readonly kind: "size"; readonly max: number }
  | { readonly kind: "directions" };

/** `option` is the name without dashes, as in `time-limit`. */
export class BadOption extends Data.TaggedError("BadOption")<{
  readonly option: string;
  readonly value: string;
  readonly expected: Expected;
}> {}

/** Two options that can't be used together. */
export class OptionClash extends Data.TaggedError("OptionClash")<{
  readonly option: string;
  readonly other: string;
  /** The other option's value, where only that one clashes. */
  readonly value?: string;
}> {}

type Venue = "play" | "element" | "make";

/** `Input` is what a program gives. A person types text, or ticks a switch. */
export interface OptionRow<Value = unknown, Input = unknown, Failure = unknown> {
  readonly control: "switch" | "choice" | "number" | "text";
  /** The values to offer. A text may take others too. */
  readonly choices?: readonly string[];
  /** What stands for the value in `--help`. */
  readonly placeholder?: string;
  /** Help and forms lead with `main`, and fold `advanced` away. */
  readonly tier?: "main" | "advanced";
  /** Where it is not offered: in the commands that play a game, as an attribute, or in `make`. */
  readonly notIn?: readonly Venue[];
  /** What holds when it is not given, as a person would type it. Without one, that depends on the list or the level. */
  readonly default?: string;
  /** What a form starts from when the user asks for a value of their own. */
  readonly example?: string;
  /** The keys of the rows that can't be given beside this one. Only one of two rows has to name the other. */
  readonly clashesWith?: readonly string[];
  /** The values that other rows, by key, must have for this one to mean anything. A form hides it until they do. */
  readonly onlyWith?: Readonly<Record<string, string | true>>;
  parse(given: Input | string, name: string): Effect.Effect<Value, BadOption | Failure>;
  /** Takes the place of `parse` where what a person types may name a file. */
  read?(typed: string, name: string): Effect.Effect<Value, BadOption | Failure, Files>;
}

/** Rows by their names in camel case. */
export type OptionTable = Readonly<Record<string, OptionRow>>;

/** Unchecked options under the names of their flags and attributes, as a save keeps them. */
export type TypedOptions = Readonly<Record<string, string | boolean | undefined>>;

type Parsing<Row extends OptionRow> = ReturnType<Row["parse"]>;

/** A table's options as a program gives them. */
export type GivenOptions<Table extends OptionTable> = {
  readonly [Key in keyof Table]?: Table[Key] extends OptionRow<unknown, infer Input> ? Input : never;
};

/** A table's options once they are checked. */
export type OptionValues<Table extends OptionTable> = {
  readonly [Key in keyof Table]?: Effect.Success<Parsing<Table[Key]>> | undefined;
};

/** `hint` stands under a form's field, and `help` beside the flag. */
export interface OptionText {
  readonly label: string;
  readonly help: string;
  readonly hint?: string;
  readonly choices?: Readonly<Record<string, string>>;
}

/** What a language says of each row. Every choice needs a label. */
export type OptionTexts<Table extends OptionTable> = {
  readonly [Key in keyof Table]: OptionText &
    (Table[Key] extends { readonly choices: readonly (infer Choice extends string)[] }
      ? { readonly choices: Readonly<Record<Choice, string>> }
      : unknown);
};

type Details = Omit<OptionRow, "control" | "choices" | "parse" | "read">;

export function toggle(details: Details = {}): OptionRow<boolean, boolean, never> {
  return { control: "switch", parse: (given) => Effect.succeed(Boolean(given)), ...details };
}

/** One line. An empty one counts as absent. */
export function freeText<Input extends string | number = string>(
  details: Details = {},
): OptionRow<string | undefined, Input, never> {
  const parse = (given: Input | string): Effect.Effect<string | undefined> =>
    Effect.succeed(cleanText(String(given)) || undefined);
  return { control: "text", placeholder: "TEXT", parse, ...details };
}

/** Any letter case will do. */
export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  details: Details = {},
): OptionRow<Choice, Choice, never> & { readonly choices: readonly Choice[] } {
  function parse(given: string, option: string): Effect.Effect<Choice, BadOption> {
    const value = String(given);
    const choice = choices.find((candidate) => candidate === lower(value.trim()));
    if (choice !== undefined) return Effect.succeed(choice);
    return Effect.fail(new BadOption({ option, value, expected: { kind: "choice", choices } }));
  }
  return {
    control: "choice",
    choices,
    placeholder: choices.length > 3 ? "NAME" : choices.join("|"),
    parse,
    ...details,
  };
}

export function wholeNumber(min: number, max: number, details: Details = {}): OptionRow<number, number, never> {
  function parse(given: number | string, option: string): Effect.Effect<number, BadOption> {
    const value = String(given);
    const number = /^\s*\d+\s*$/.test(value) ? Number(value) : Number.NaN;
    if (number >= min && number <= max) return Effect.succeed(number);
    return Effect.fail(new BadOption({ option, value, expected: { kind: "number", min, max } }));
  }
  return { control: "number", placeholder: "N", parse, ...details };
}

/** A row's flag or attribute: `time-limit` for `timeLimit`. */
export function flagOf(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${lower(capital)}`);
}

/** The reverse of `flagOf`. */
export function keyOfFlag(flag: string): string {
  return flag.replace(/-(.)/g, (_, letter: string) => upper(letter));
}

export function rowsWhere(table: OptionTable, isWanted: (row: OptionRow, key: string) => boolean): OptionTable {
  return Object.fromEntries(Object.entries(table).filter(([key, row]) => isWanted(row, key)));
}

/** The rows that are offered there. */
export function offeredIn(venue: Venue, table: OptionTable): OptionTable {
  return rowsWhere(table, ({ notIn }) => !notIn?.includes(venue));
}

/** Refuses two options that can't be given together. */
export function checkClashes(table: OptionTable, typed: TypedOptions): Effect.Effect<void, OptionClash> {
  const clash = clashesIn(table).find(({ option, other }) => typed[option] && typed[other]);
  return clash ? Effect.fail(new OptionClash(clash)) : Effect.void;
}

function clashesIn(table: OptionTable): { readonly option: string; readonly other: string }[] {
  return Object.entries(table).flatMap(([key, { clashesWith = [] }]) =>
    clashesWith.map((other) => ({ option: flagOf(key), other: flagOf(other) })),
  );
}

/** Whether the other options have the values that this row needs. */
export function appliesWith({ onlyWith = {} }: OptionRow, typed: TypedOptions): boolean {
  return Object.entries(onlyWith).every(([key, value]) =>
    value === true ? typed[flagOf(key)] : typed[flagOf(key)] === value,
  );
}

/** Changes what a form or a menu holds. An option that clashes with a changed one is emptied. */
export function withOptions<Value extends string | boolean | undefined>(
  table: OptionTable,
  held: Readonly<Record<string, Value>>,
  changes: Readonly<Record<string, Value>>,
): Record<string, Value | ""> {
  const beaten = clashesIn(table).flatMap(({ option, other }) =>
    changes[option] ? other : changes[other] ? option : [],
  );
  return { ...held, ...Object.fromEntries(beaten.map((name) => [name, ""] as const)), ...changes };
}

type Checked<Table extends OptionTable, Needs> = Effect.Effect<
  OptionValues<Table>,
  Effect.Error<Parsing<Table[keyof Table]>>,
  Needs
>;

/** Checks what a program gave. */
export function parseOptions<Table extends OptionTable>(
  table: Table,
  given: GivenOptions<Table>,
): Checked<Table, never> {
  return checkRows(table, (row, key) => ifGiven(given[key], (value) => row.parse(value, key)));
}

/** Checks what a person typed, and reads the files that it names. */
export function readOptions<Table extends OptionTable>(table: Table, typed: TypedOptions): Checked<Table, Files> {
  return checkRows(table, (row, key) => {
    const name = flagOf(key);
    return ifGiven(typed[name], (value) => (row.read ? row.read(String(value), name) : row.parse(value, name)));
  });
}

function ifGiven<Given, Needs>(
  given: Given | undefined,
  check: (value: Given) => Effect.Effect<unknown, unknown, Needs>,
): Effect.Effect<unknown, unknown, Needs> {
  return given === undefined || given === null ? Effect.undefined : check(given);
}

function checkRows<Table extends OptionTable, Needs>(
  table: Table,
  check: (row: OptionRow, key: string) => Effect.Effect<unknown, unknown, Needs>,
): Checked<Table, Needs> {
  const checking = Effect.gen(function* () {
    const values: Record<string, unknown> = {};
    for (const [key, row] of Object.entries(table)) values[key] = yield* check(row, key);
    return values;
  });
  return checking as Checked<Table, Needs>;
}
