import * as Effect from "effect/Effect";
import { lazily, type LoadFailed } from "../services/files.ts";
import type { Language } from "./language.ts";

/** Writes an option as the front end's users know it: `--size 12` in a terminal, `size="12"` on an element. */
export type OptionNamer = (option: string, value?: string) => string;

/** One area's messages. English is at hand, and a translation loads when it is asked for. */
export type Catalogue<Messages> = { readonly en: Messages } & Readonly<
  Record<Exclude<Language, "en">, () => Promise<Messages>>
>;

type Catalogues = Readonly<Record<string, Catalogue<unknown>>>;

export type MessagesOf<Areas extends Catalogues> = { readonly [Area in keyof Areas]: Areas[Area]["en"] };

export function inEnglish<Areas extends Catalogues>(areas: Areas): MessagesOf<Areas> {
  return Object.fromEntries(Object.entries(areas).map(([area, { en }]) => [area, en])) as MessagesOf<Areas>;
}

export function loadMessages<Areas extends Catalogues>(
  areas: Areas,
  language: Language,
): Effect.Effect<MessagesOf<Areas>, LoadFailed> {
  if (language === "en") return Effect.succeed(inEnglish(areas));
  return lazily(async () => {
    const loading = Object.entries(areas).map(async ([area, catalogue]) => [area, await catalogue[language]()]);
    return Object.fromEntries(await Promise.all(loading));
  });
}

export interface Tagged {
  readonly _tag: string;
}

/** A sentence for each member of a tagged union, so that a new error can't go unworded. */
export type Wording<Case extends Tagged> = {
  readonly [Tag in Case["_tag"]]: (found: Extract<Case, { _tag: Tag }>, name: OptionNamer) => string;
};

export function sentenceFor<Case extends Tagged>(wording: Wording<Case>, found: Case, name: OptionNamer): string {
  const sentence = wording[found._tag as Case["_tag"]] as (found: Case, name: OptionNamer) => string;
  return sentence(found, name);
}

/** A value such as `=>` stands in quotes, so that the advice can be pasted into a shell. */
export const asFlag: OptionNamer = (option, value) =>
  value === undefined ? `--${option}` : `--${option} ${/^[\w./][-\w./]*$/.test(value) ? value : `"${value}"`}`;

/** A number with its noun, as in `1 word` and `3 words`. */
export function counted(language: Language, count: number, one: string, many: string): string {
  return `${count} ${new Intl.PluralRules(language).select(count) === "one" ? one : many}`;
}

/** The wait until a few minutes from now or until a later day begins, as `in 10 minutes`, `tomorrow` or `in 3 days`. */
export function fromNow(language: Language, ms: number): string {
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  return minutes < 60 ? format.format(minutes, "minute") : format.format(Math.ceil(minutes / (24 * 60)), "day");
}
