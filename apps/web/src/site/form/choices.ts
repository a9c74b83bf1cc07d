// What a form says of an option, and the values that it offers. The worker uses this too, so it draws nothing.
import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { LANGUAGES, LOCALES, type OptionNamer } from "@wordnook/core/locales";
import { keyOfFlag, type OptionText } from "@wordnook/core/options";
import type { Texts } from "../messages.ts";

/** What a form holds, under the names of flags and attributes. An empty value leaves an option to its default. */
export type Values = Readonly<Record<string, string | undefined>>;

/** Labels by value. */
export type Choices = Readonly<Record<string, string>>;

/** The value of a ticked box. */
export const ON = "on";

/** The shape that the user draws. */
export const MASK = "mask";

/** The last choice of some menus, which asks for a value of the user's own. */
export const CUSTOM = "custom";

/** The game that Make starts on, as the command does. */
export const FIRST_GAME: GameKind = "salad";

/** The game that a form is set to. */
export function gameIn(values: Values): GameKind {
  return GAME_KINDS.find((kind) => kind === values.for) ?? FIRST_GAME;
}

/** All that the catalogues say of an option. The forms' own words come first, then the game's. */
function textsOf(name: string, texts: Texts, game?: GameKind): (Partial<OptionText> | undefined)[] {
  const key = keyOfFlag(name);
  const { forms, common, ...others } = texts;
  const areas: object[] = [forms, game ? texts[game] : {}, common, ...Object.values(others)];
  return areas.map((area) => (area as { options?: Record<string, Partial<OptionText>> }).options?.[key]);
}

export function textOf(name: string, texts: Texts, game?: GameKind): { label: string; hint: string | undefined } {
  const all = textsOf(name, texts, game).flatMap((text) => text ?? []);
  return { label: all.find(({ label }) => label)?.label ?? name, hint: all.find(({ hint }) => hint)?.hint };
}

/** `offered` are the choices of the option's row, for an option that has other choices in other places. */
export function choicesOf(name: string, texts: Texts, offered?: readonly string[]): Choices {
  if (name === "for") return Object.fromEntries(GAME_KINDS.map((kind) => [kind, texts[kind].title]));
  if (name === "list") return Object.fromEntries(texts.lists.map((list) => [list.name, list.title]));
  if (name === "lang") return Object.fromEntries(LANGUAGES.map((language) => [language, LOCALES[language].name]));
  const [added, ...all] = textsOf(name, texts).map((text) => text?.choices);
  const labels = all.find((choices) => choices && (offered ?? []).every((value) => value in choices));
  return { ...(labels ?? Object.fromEntries((offered ?? []).map((value) => [value, value]))), ...added };
}

/** Names an option by its label in the form, and a value by the label of its choice. */
export function namerOf(texts: Texts, game?: GameKind): OptionNamer {
  const name: OptionNamer = (option, value) => {
    if (option === "no-header") return name("header", "no");
    // Each format has a button of its own.
    if (option === "format" && value) return texts.forms.setting(choicesOf(option, texts)[value] ?? value);
    const chosen = option === "header" ? (value ?? "yes") : value;
    return texts.forms.setting(
      textOf(option, texts, game).label,
      chosen && (choicesOf(option, texts)[chosen] ?? chosen),
    );
  };
  return name;
}
