import type { Catalogue } from "../locales/wording.ts";
import { common, type CommonMessages } from "./messages/en.ts";

export * from "./code.ts";
export * from "./definition.ts";
export * from "./ending.ts";
export * from "./game.ts";
export * from "./round.ts";
export * from "./series.ts";
export * from "./session.ts";
export * from "./set.ts";
export * from "./sharing.ts";
export * from "./summary.ts";
export type * from "./messages/en.ts";

export const COMMON_MESSAGES: Catalogue<CommonMessages> = {
  en: common,
  de: async () => (await import("./messages/de.ts")).common,
  fr: async () => (await import("./messages/fr.ts")).common,
  es: async () => (await import("./messages/es.ts")).common,
};
