// Checks what a program passes, since plain JavaScript has no types to do so.
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import leven from "leven";
import type { OptionTable } from "../options.ts";
import { lower } from "../text/letters.ts";
import { BadArgument, UnknownOption } from "./errors.ts";

/** A kind of value, and how a message names it. */
export interface Kind {
  readonly expected: string;
  readonly test: (value: unknown) => boolean;
}

const isText = (value: unknown): boolean => typeof value === "string" || typeof value === "number";
export const isBytes = (value: unknown): value is Uint8Array | ArrayBuffer =>
  value instanceof Uint8Array || value instanceof ArrayBuffer;
const isStrings = (value: unknown): boolean => Array.isArray(value) && value.every(Predicate.isString);
const isCell = (value: unknown): boolean =>
  Predicate.isObject(value) && [value.row, value.column].every(Number.isInteger);

function isEntry(value: unknown): boolean {
  if (!Predicate.isObject(value)) return typeof value === "string";
  // A clue under another name would be lost in silence. Other keys may be a program's own.
  const hasMisnamedClue = value.clue === undefined && ["hint", "definition"].some((key) => key in value);
  return !hasMisnamedClue && [value.text, value.clue ?? "", value.group ?? ""].every(Predicate.isString);
}

const isWords = (value: unknown): boolean => Array.isArray(value) && Array.from(value).every(isEntry);
const WORDS = "an array of strings or { text, clue }, as readList and builtInList give";

export const KINDS = {
  text: { expected: "a string or a number", test: isText },
  switch: { expected: "true or false", test: Predicate.isBoolean },
  options: { expected: "an object", test: Predicate.isObject },
  name: { expected: "a string", test: Predicate.isString },
  callback: { expected: "a function", test: Predicate.isFunction },
  words: { expected: WORDS, test: isWords },
  source: {
    expected: "a string, a Uint8Array or an ArrayBuffer",
    test: (value) => typeof value === "string" || isBytes(value) || isWords(value),
  },
  // A lone word is far more likely the name of a file or a built-in list than a list itself.
  wordsOrSource: {
    expected: `${WORDS}, or a list's text or bytes. A built-in list goes into the option "list"`,
    test: (value) => isWords(value) || isBytes(value) || (typeof value === "string" && /[\s,;|，、；،]/.test(value)),
  },
  puzzle: {
    expected: "a puzzle, as generate gives",
    test: (value) => Predicate.isObject(value) && Array.isArray(value.grid) && value.grid.every(Array.isArray),
  },
  guess: {
    expected: "a letter or { answer }",
    test: (value) => typeof (Predicate.isObject(value) ? value.answer : value) === "string",
  },
  line: {
    expected: "{ from, to }, each a { row, column }",
    test: (value) => Predicate.isObject(value) && isCell(value.from) && isCell(value.to),
  },
} satisfies Record<string, Kind>;

/** The command takes a file's name here, which would be printed as the page. */
const MARKDOWN: Kind = {
  expected: "the text of a Markdown file, not its name",
  test: (value) => isBytes(value) || (typeof value === "string" && !/^\S+\.(md|markdown|txt)$/i.test(value)),
};

/** The options that take more than their flags do. */
const RICHER: Readonly<Record<string, Kind>> = {
  size: {
    expected: "a number or { width, height }",
    test: (value) => isText(value) || (Predicate.isObject(value) && [value.width, value.height].every(isText)),
  },
  directions: { expected: "a name or an array of compass points", test: (value) => isText(value) || isStrings(value) },
  shape: { expected: "a name or an array of rows", test: (value) => isText(value) || isStrings(value) },
  block: { expected: "an array of strings", test: isStrings },
  front: MARKDOWN,
  back: MARKDOWN,
  font: { expected: "a name or the bytes of a font", test: (value) => isText(value) || isBytes(value) },
};

/** What other libraries call our options. No likeness of spelling would lead to these. */
// prettier-ignore
const OTHER_NAMES: Readonly<Record<string, string>> = {
  width: "size", height: "size", rows: "size", columns: "size", cols: "size", gridsize: "size", difficulty: "level",
  lang: "language", locale: "language", diagonals: "directions", backwards: "directions", lives: "misses",
  game: "for", delimiter: "separator", out: "format", key: "solution", answers: "solution", theme: "list",
};

export function checkArgument(argument: string, value: unknown, kind: Kind): Effect.Effect<void, BadArgument> {
  if (kind.test(value)) return Effect.void;
  return Effect.fail(new BadArgument({ argument, expected: kind.expected, given: described(value) }));
}

/** Refuses an option that is neither a row nor one of the `others`, or whose value is of the wrong kind. */
export const checkOptions = Effect.fnUntraced(function* (
  options: object,
  rows: OptionTable,
  others: Readonly<Record<string, Kind>> = {},
): Effect.fn.Return<void, UnknownOption | BadArgument> {
  yield* checkArgument("options", options, KINDS.options);
  const kinds = new Map([
    ...Object.entries(rows).map(
      ([key, { control }]) => [key, RICHER[key] ?? (control === "switch" ? KINDS.switch : KINDS.text)] as const,
    ),
    ...Object.entries(others),
  ]);
  for (const [option, value] of Object.entries(options)) {
    const kind = kinds.get(option);
    if (!kind) return yield* new UnknownOption({ option, nearest: nearestTo(option, [...kinds.keys()]) });
    if (value !== undefined && value !== null) yield* checkArgument(option, value, kind);
  }
});

export function nearestTo(wrong: string, names: readonly string[]): string {
  const typed = lower(wrong).slice(0, 100);
  const distance = (name: string): number => (OTHER_NAMES[typed] === name ? -1 : leven(typed, lower(name)));
  return names.reduce((best, name) => (distance(name) < distance(best) ? name : best));
}

/** Whether one could be a slip for the other. */
export function isNear(wrong: string, name: string): boolean {
  return leven(lower(wrong).slice(0, 100), lower(name)) <= name.length / 3;
}

function described(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, 40))}`;
  if (Array.isArray(value)) {
    const odd = value.findIndex((item) => !isEntry(item));
    return odd < 0
      ? "an array"
      : `an array with ${Array.isArray(value[odd]) ? "an array" : described(value[odd])} at index ${odd}`;
  }
  if (Predicate.isPromise(value)) return "a promise";
  if (Predicate.isFunction(value)) return "a function";
  return Predicate.isObject(value) ? `{ ${Object.keys(value).slice(0, 5).join(", ")} }` : String(value);
}
