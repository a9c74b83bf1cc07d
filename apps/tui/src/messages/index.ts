import { COMMON_MESSAGES } from "@wordnook/core/engine";
import { GAME_MESSAGES } from "@wordnook/core/games";
import { LEARN_MESSAGES } from "@wordnook/core/learn";
import { LIST_MESSAGES } from "@wordnook/core/lists";
import type { MessagesOf } from "@wordnook/core/locales";
import { MAKE_MESSAGES } from "@wordnook/core/make";
import { PROGRESS_MESSAGES } from "@wordnook/core/progress";
import { cli, screens } from "./en.ts";

/** Every area of messages that the terminal shows. */
export const CATALOGUES = {
  common: COMMON_MESSAGES,
  list: LIST_MESSAGES,
  ...GAME_MESSAGES,
  progress: PROGRESS_MESSAGES,
  learn: LEARN_MESSAGES,
  make: MAKE_MESSAGES,
  cli: {
    en: cli,
    de: async () => (await import("./de.ts")).cli,
    fr: async () => (await import("./fr.ts")).cli,
    es: async () => (await import("./es.ts")).cli,
  },
  screens: {
    en: screens,
    de: async () => (await import("./de.ts")).screens,
    fr: async () => (await import("./fr.ts")).screens,
    es: async () => (await import("./es.ts")).screens,
  },
};

export type Messages = MessagesOf<typeof CATALOGUES>;
