// From a list and its options to what core's `make` takes.
import { type GameRequest, LIST_OPTIONS } from "@wordnook/core/lists";
import { type Language, languageOf, LANGUAGES } from "@wordnook/core/locales";
import { MAKE_OPTIONS, optionsFor } from "@wordnook/core/make";
import { flagOf, oneOf, type OptionTable, rowsWhere } from "@wordnook/core/options";
import { paperFor } from "@wordnook/core/print";
import type { ListContent } from "@wordnook/core/progress";
import { CUSTOM, FIRST_GAME, gameIn, MASK, ON, textOf, type Values } from "../form/choices.ts";
import { readingOptions, typedOptions } from "../form/values.ts";
import type { Texts } from "../messages.ts";
import type { Job } from "./jobs.ts";
import { hasOwnWords } from "./lists.ts";

interface Request extends GameRequest {
  /** What core reads as files. Typed texts are named as the form labels them. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** What the form shows for a list. An earlier release had a name beside the title, and a switch for clues. */
export function formValues({ values }: ListContent): Values {
  return {
    for: FIRST_GAME,
    source: "own",
    list: "animals",
    ...values,
    title: values.title || values.name,
    "word-list": values["word-list"] || (values.clues === ON ? "clues" : ""),
  };
}

/** The rows that shape a game's puzzle and its pages, with the defaults that depend on the visitor. */
export function puzzleRows(values: Values, language: Language): OptionTable {
  const all = optionsFor(gameIn(values));
  // The game, the list and the format have places of their own on the page.
  const isElsewhere = (key: string): boolean => key in MAKE_OPTIONS || key in LIST_OPTIONS;
  // `wordList` does all that `clues` does, and `rounds` all that `pick` does.
  const isSecondWay = (key: string): boolean => key === "clues" || (key === "pick" && "rounds" in all);
  const rows = rowsWhere(all, (_, key) => !isElsewhere(key) && !isSecondWay(key));
  return {
    ...rows,
    ...(rows.paper && { paper: { ...rows.paper, default: paperFor(navigator.language) } }),
    lang: oneOf(LANGUAGES, { default: language }),
  };
}

/** The box is empty, so the preview shows an example that must not be handed out. */
export function isExample(list: ListContent): boolean {
  return list.values.source !== "builtIn" && !hasOwnWords(list);
}

export function requestOf({ list, language, format = "pdf" }: Job, texts: Texts): Request {
  const { file, font } = list;
  const values = formValues(list);
  const { lang: _, ...rows } = puzzleRows(values, language);
  const isOwn = values.source !== "builtIn";
  const options: Record<string, string | boolean | undefined> = {
    seed: values.shuffle,
    ...typedOptions(rows, values),
    ...(isOwn ? readingOptions(values, file !== undefined) : typedOptions(LIST_OPTIONS, values)),
    for: gameIn(values),
    format,
  };

  const files = new Map<string, Uint8Array>();
  for (const [key, row] of Object.entries(rows)) {
    const name = flagOf(key);
    if (!row.read || !options[name]) continue;
    if (row.choices && options[name] === CUSTOM) {
      options[name] = font?.name;
      if (font) files.set(font.name, font.bytes);
    } else if (!row.choices || options[name] === MASK) {
      const field = row.choices ? MASK : name;
      options[name] = texts.forms.setting(textOf(field, texts).label);
      files.set(options[name], new TextEncoder().encode(values[field]));
    }
  }
  const words = isExample(list) ? texts.forms.make.example : (file?.bytes ?? values.words);
  return {
    language: languageOf(values.lang ?? "") ?? language,
    options,
    files,
    ...(isOwn && { file: file?.name, words }),
  };
}
