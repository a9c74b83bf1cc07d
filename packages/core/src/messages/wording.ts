import type { Language } from "../words/language.ts";

/** Writes an option as the front end's users know it: `--size 12` in a terminal, `size="12"` on an element. */
export type OptionNamer = (option: string, value?: string) => string;

export interface Tagged {
  readonly _tag: string;
}

/** A sentence for each member of a tagged union, so that a new error can't go unworded. */
export type Wording<Case extends Tagged> = {
  readonly [Tag in Case["_tag"]]: (found: Extract<Case, { _tag: Tag }>, name: OptionNamer) => string;
};

export function word<Case extends Tagged>(wording: Wording<Case>, found: Case, name: OptionNamer): string {
  const sentence = wording[found._tag as Case["_tag"]] as (found: Case, name: OptionNamer) => string;
  return sentence(found, name);
}

export const asFlag: OptionNamer = (option, value) => (value === undefined ? `--${option}` : `--${option} ${value}`);

/** Picks the form that goes with a number. French counts 0 as singular; the other three do not. */
function form(language: Language, count: number, one: string, many: string): string {
  return count === 1 || (count === 0 && language === "fr") ? one : many;
}

/** A number with its noun, as in `1 word` and `3 words`. */
export function counted(language: Language, count: number, one: string, many: string): string {
  return `${count} ${form(language, count, one, many)}`;
}

/** A wait as `in 10 minutes`, `in 5 hours` or `in 3 days`. */
export function fromNow(language: Language, ms: number): string {
  const format = new Intl.RelativeTimeFormat(language);
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  if (minutes < 90) return format.format(minutes, "minute");
  return minutes < 36 * 60
    ? format.format(Math.round(minutes / 60), "hour")
    : format.format(Math.round(minutes / 1440), "day");
}
