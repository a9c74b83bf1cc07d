import { loadTranslation, type Messages } from "@wordnook/core/messages/catalogue";
import { common } from "@wordnook/core/messages/en/common";
import { element } from "@wordnook/core/messages/en/element";
import { generator } from "@wordnook/core/messages/en/generator";
import { list } from "@wordnook/core/messages/en/list";
import { print } from "@wordnook/core/messages/en/print";
import { progress } from "@wordnook/core/messages/en/progress";
import { site } from "@wordnook/core/messages/en/site";
import type { PartMissing } from "@wordnook/core/ports";
import type { Language } from "@wordnook/core/words/language";
import * as Effect from "effect/Effect";

export const ENGLISH = { common, element, generator, list, print, progress, site };

/** The areas of the catalogue that the site shows. */
export type Texts = Pick<Messages, keyof typeof ENGLISH>;

/** Each in its own language, so that a reader who is lost can find theirs. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
};

export function loadTexts(language: Language): Effect.Effect<Texts, PartMissing> {
  return language === "en" ? Effect.succeed(ENGLISH) : loadTranslation(language);
}
