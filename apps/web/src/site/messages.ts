import { COMMON_MESSAGES } from "@wordnook/core/engine";
import { GAME_MESSAGES } from "@wordnook/core/games";
import { LEARN_MESSAGES } from "@wordnook/core/learn";
import { type BuiltInList, type BuiltInLists, LIST_MESSAGES, loadCatalogue } from "@wordnook/core/lists";
import { inEnglish, type Language, loadMessages, type MessagesOf } from "@wordnook/core/locales";
import { MAKE_MESSAGES } from "@wordnook/core/make";
import { PROGRESS_MESSAGES } from "@wordnook/core/progress";
import type { LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { ELEMENT_MESSAGES } from "../element/setup.ts";
import { site } from "../messages/en.ts";
import { forms } from "./form/messages/en.ts";

const CATALOGUES = {
  common: COMMON_MESSAGES,
  list: LIST_MESSAGES,
  element: ELEMENT_MESSAGES,
  ...GAME_MESSAGES,
  progress: PROGRESS_MESSAGES,
  learn: LEARN_MESSAGES,
  make: MAKE_MESSAGES,
  site: {
    en: site,
    de: async () => (await import("../messages/de.ts")).site,
    fr: async () => (await import("../messages/fr.ts")).site,
    es: async () => (await import("../messages/es.ts")).site,
  },
  forms: {
    en: forms,
    de: async () => (await import("./form/messages/de.ts")).forms,
    fr: async () => (await import("./form/messages/fr.ts")).forms,
    es: async () => (await import("./form/messages/es.ts")).forms,
  },
};

/** The areas of messages that the site shows, and the titles of the built-in lists. */
export type Texts = MessagesOf<typeof CATALOGUES> & { readonly lists: readonly BuiltInList[] };

export const ENGLISH: Texts = { ...inEnglish(CATALOGUES), lists: [] };

export function loadTexts(language: Language): Effect.Effect<Texts, LoadFailed, BuiltInLists> {
  const both = Effect.all([loadMessages(CATALOGUES, language), loadCatalogue(language)], { concurrency: 2 });
  return Effect.map(both, ([messages, lists]) => ({ ...messages, lists }));
}
