import type { Catalogue } from "../locales/wording.ts";
import { make, type MakeMessages } from "./messages/en.ts";

export * from "./bookmark.ts";
export type { BatchProgress, MakeHost, SvgPage } from "../engine/documents.ts";
export * from "./batch.ts";
export * from "./html.ts";
export * from "./read.ts";
export * from "./write.ts";
export * from "./options.ts";
export type * from "./messages/en.ts";

export const MAKE_MESSAGES: Catalogue<MakeMessages> = {
  en: make,
  de: async () => (await import("./messages/de.ts")).make,
  fr: async () => (await import("./messages/fr.ts")).make,
  es: async () => (await import("./messages/es.ts")).make,
};
