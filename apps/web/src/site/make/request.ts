// From the form's values to what core's `make` takes.
import type { GameRequest } from "@wordnook/core/lists";
import { languageOf } from "@wordnook/core/locales";
import { onlyFor } from "@wordnook/core/make";
import { flagOf } from "@wordnook/core/options";
import { builtInList, columnFor, MASK, ON } from "../form/choices.ts";
import type { Texts } from "../messages.ts";
import type { Draft } from "./order.ts";

// prettier-ignore
const TEXTS = [
  "for", "title", "seed", "level", "picture", "size", "directions", "pick", "message", "effort", "count", "paper",
  "format",
] as const;
// prettier-ignore
const SWITCHES = [
  "strict-accents", "strip-accents", "lowercase", "clues", "solution", "numbers", "large-print",
] as const;

interface Request extends GameRequest {
  /** The mask and the blocked words, which core reads as files. They are named as the form labels them. */
  readonly files: ReadonlyMap<string, string>;
}

export function requestOf({ language, values, file }: Draft, { forms }: Texts): Request {
  const [maskName, blockName] = [forms.setting(forms.labels.mask), forms.setting(forms.labels.block)];
  const typed = Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim() !== "")) as typeof values;
  const { sheet, column, header, shape, block } = typed;
  const isOwn = typed.source === "own";
  const reading = {
    sheet,
    column: column ?? (file ? undefined : columnFor(typed.words)),
    "clue-column": typed["clue-column"],
    header: header ? header === "yes" : undefined,
    phrases: typed.phrases === ON,
  };
  const options: Record<string, string | boolean | undefined> = {
    ...Object.fromEntries(TEXTS.map((name) => [name, typed[name]])),
    ...Object.fromEntries(SWITCHES.map((name) => [name, typed[name] === ON])),
    ...(isOwn ? reading : builtInList(typed)),
    shape: shape === MASK ? maskName : shape,
    block: block && blockName,
  };
  // The form remembers the options of both games.
  for (const key of Object.keys(onlyFor(typed.for === "hangman" ? "salad" : "hangman"))) delete options[flagOf(key)];
  return {
    language: languageOf(typed.lang ?? "") ?? language,
    options,
    ...(isOwn && { file: file?.name, words: file?.bytes ?? typed.words ?? forms.make.example }),
    files: new Map([
      [maskName, values.mask ?? ""],
      [blockName, block ?? ""],
    ]),
  };
}
