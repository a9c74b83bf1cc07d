// The options that say how to read a list of the user's own.
import * as Effect from "effect/Effect";
import { BadOption, freeText, type OptionRow, toggle } from "../options.ts";
import { lower } from "../text/letters.ts";

/** The encodings to offer. Any other label of the Encoding Standard is taken too. */
// prettier-ignore
export const ENCODINGS = [
  "utf-8", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
  "windows-1256", "windows-1257", "macintosh", "shift_jis", "gbk", "big5", "euc-kr",
] as const;

/** A name from a public register. `standardForm` throws at one that is not in it. */
function registered(
  placeholder: string,
  choices: readonly string[],
  standardForm: (typed: string) => string,
): OptionRow<string | undefined, string, never> {
  const parse = (value: string, option: string): Effect.Effect<string | undefined, BadOption> =>
    Effect.try({
      try: () => (value.trim() ? standardForm(value.trim()) : undefined),
      catch: () => new BadOption({ option, value: String(value), expected: { kind: "like", examples: choices } }),
    });
  return { control: "text", placeholder, tier: "advanced", parse };
}

function languageOfTag(tag: string): string {
  const { language } = new Intl.Locale(lower(tag).replaceAll("_", "-"));
  // A name such as "Turkish" has the form of a tag, but no language is registered under one so long.
  if (language.length > 3) throw new RangeError(tag);
  return language;
}

const separator: OptionRow<string | undefined, string, never> = {
  control: "text",
  placeholder: "TEXT",
  // A tab is hard to type into a shell or a form.
  parse: (given) => Effect.succeed(String(given).replaceAll("\\t", "\t") || undefined),
};

/** These mean nothing for a built-in list. */
export const READING_OPTIONS = {
  /** A header's name, a number from 1, or `all`. It also reads a text as a table. */
  column: freeText<string | number>({ placeholder: "NAME|N|all" }),
  /** A header's name, a number from 1, or `none`. */
  clueColumn: freeText<string | number>({ placeholder: "NAME|N|none" }),
  /** A sheet's name, a number from 1, or `all`. */
  sheet: freeText<string | number>({ placeholder: "NAME|N|all" }),
  /** The one group to read, in any case. */
  group: freeText({ placeholder: "NAME" }),
  /** Whether the list starts with a header. Guessed unless given. */
  header: toggle(),
  noHeader: toggle(),
  /** No line of a text is parted into an entry and its clue. */
  wholeLines: toggle(),
  /** What parts an entry from its clue, such as `@@@`. Its spaces count. */
  separator,
  /** How a file was saved, such as `windows-1250`. Detected unless given. */
  encoding: registered("LABEL", ["utf-8", "windows-1250", "macintosh"], (label) => new TextDecoder(label).encoding),
  /** The list's own language, such as `tr`, for its capitals and its alphabet. Told by its letters unless given. */
  listLang: registered("TAG", ["tr", "el", "de", "fa", "uk"], languageOfTag),
};

/** For a game that parts entries at spaces. */
export const PHRASE_OPTIONS = {
  /** Whether spaces belong to an entry. Guessed unless given. */
  phrases: toggle(),
  noPhrases: toggle(),
};
