import type { Catalogue } from "../locales/wording.ts";
import { learn, type LearnMessages } from "./messages/en.ts";

export * from "./lesson.ts";
export * from "./memory.ts";
export * from "./options.ts";
export * from "./schedule.ts";
export * from "./topic.ts";
export * from "./view.ts";
export type * from "./messages/en.ts";

export const LEARN_MESSAGES: Catalogue<LearnMessages> = {
  en: learn,
  de: async () => (await import("./messages/de.ts")).learn,
  fr: async () => (await import("./messages/fr.ts")).learn,
  es: async () => (await import("./messages/es.ts")).learn,
};
