// From a list and its options to what core's `make` takes.
import type { GameKind } from "@wordnook/core/games";
import { type GameRequest, LIST_OPTIONS } from "@wordnook/core/lists";
import { languageOf } from "@wordnook/core/locales";
import { formatsOf, hasPages, MAKE_OPTIONS, optionsFor } from "@wordnook/core/make";
import { flagOf, type OptionTable, rowsWhere } from "@wordnook/core/options";
import { builtInList, CUSTOM, gameIn, MASK, textOf, type Values } from "../form/choices.ts";
import { readingOptions, typedOptions } from "../form/values.ts";
import type { Texts } from "../messages.ts";
import { hasOwnWords, type ListContent } from "./lists.ts";
import type { Task } from "./tasks.ts";

interface Request extends GameRequest {
  /** What core reads as files. Typed texts are named as the form labels them. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** The rows that shape a game's puzzle and its pages. The page has places of its own for the game, list and format. */
export function puzzleRows(game: GameKind): OptionTable {
  return rowsWhere(optionsFor(game), (_, key) => !(key in MAKE_OPTIONS || key in LIST_OPTIONS));
}

/** The box is empty, so the preview shows an example that must not be handed out. */
export function isExample(list: ListContent): boolean {
  return list.values.source !== "builtIn" && !hasOwnWords(list);
}

/** Whether everyone gets the same puzzle. A game that goes on for ever starts anew each time, unless a seed is typed. */
export function isFixed(values: Values): boolean {
  return hasPages(gameIn(values)) || Boolean(values.rounds?.trim());
}

/** Only programs read these, so they have buttons under "Advanced" rather than a place in the menu. */
export const RARE_FORMATS: readonly string[] = ["json", "code"];

/** The one that was chosen in the menu, if this game has it. */
export function formatIn(values: Values): string {
  const formats = formatsOf(gameIn(values)).filter((format) => !RARE_FORMATS.includes(format));
  return [values.format, "pdf"].find((wanted) => formats.some((format) => format === wanted)) ?? "html";
}

export function requestOf({ list, language, format }: Task, texts: Texts): Request {
  const { values, file, font } = list;
  const game = gameIn(values);
  const rows = puzzleRows(game);
  const isOwn = values.source !== "builtIn";
  const options: Record<string, string | boolean | undefined> = {
    ...typedOptions(rows, values),
    ...(isOwn ? readingOptions(values, file !== undefined) : builtInList(values)),
    for: game,
    format: format ?? formatIn(values),
  };
  if (isFixed(values)) options.seed ??= values.shuffle;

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
