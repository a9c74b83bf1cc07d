// The values that an option can take, and how messages speak of an option. The worker uses this too, so it draws nothing.
import type { OptionNamer } from "@wordnook/core/locales";
import { LANGUAGE_NAMES, type Texts } from "../messages.ts";

/** A control's name, which is that of its flag or attribute where it has one. */
export type Name = keyof Texts["forms"]["labels"];

/** What a form holds. An empty value leaves the option to its default. `shuffle` is the seed while none is typed. */
export type Values = Readonly<Partial<Record<Name | "shuffle" | "name", string>>>;

/** Labels by value. */
export type Choices = Readonly<Record<string, string>>;

/** The value of a ticked box. */
export const ON = "on";

/** The shape that the user draws. */
export const MASK = "mask";

export function choicesOf(name: Name, { common, hangman, salad, forms: { choices } }: Texts): Choices {
  const automatic = { "": choices.automatic };
  const all: Partial<Record<Name, Choices>> = {
    for: { salad: salad.title, hangman: hangman.title },
    source: { own: choices.own, builtIn: choices.builtIn },
    list: common.lists,
    region: { "": choices.world, ...common.regions },
    level: common.levels,
    lang: LANGUAGE_NAMES,
    column: { ...automatic, all: choices.allColumns },
    "clue-column": { ...automatic, none: choices.none },
    header: { ...automatic, ...choices.header },
    picture: hangman.options.picture.choices,
    directions: { ...automatic, ...choices.directions },
    shape: { "": choices.rectangle, ...salad.options.shape.choices, [MASK]: choices.mask },
    effort: choices.effort,
    paper: { a4: "A4", letter: "Letter" },
    format: choices.format,
    theme: choices.theme,
  };
  return all[name] ?? {};
}

/** Names an option by its label in the form, and a value by the label of its choice. */
export function namerOf(texts: Texts): OptionNamer {
  const { labels, choices, setting } = texts.forms;
  return (option, value) => {
    if (option === "header") return setting(labels.header, choices.header.yes);
    if (option === "no-header") return setting(labels.header, choices.header.no);
    if (!(option in labels)) return setting(option, value);
    return setting(labels[option as Name], value && (choicesOf(option as Name, texts)[value] ?? value));
  };
}

/** The built-in list, and its region where it has regions. */
export function builtInList({ list, region }: Values): Values {
  return { list, region: (list === "capitals" && region) || undefined };
}

/** The forms suggest `word | clue`. One such line is no table to the reader, unless a column is named. */
export function columnFor(words = ""): string | undefined {
  return /^[^|\n]+\|[^|\n]+$/.test(words.trim()) ? "1" : undefined;
}
