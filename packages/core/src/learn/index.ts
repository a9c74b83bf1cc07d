import type { Catalogue } from "../locales/wording.ts";
import { learn, type LearnMessages } from "./messages/en.ts";

export { choiceMeantBy, keysOfChoices } from "./choices.ts";
export type { LessonBookmark, Lesson } from "./lesson.ts";
export { type Learning, loadLearning, type State } from "./memory.ts";
export * from "./open.ts";
export * from "./options.ts";
export type { StudyItem } from "./schedule.ts";
export type * from "./steps.ts";
export * from "./view.ts";
export type * from "./messages/en.ts";

export const LEARN_MESSAGES: Catalogue<LearnMessages> = {
  en: learn,
  de: async () => (await import("./messages/de.ts")).learn,
  fr: async () => (await import("./messages/fr.ts")).learn,
  es: async () => (await import("./messages/es.ts")).learn,
};
