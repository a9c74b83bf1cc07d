import type { Catalogue } from "../../../locales/wording.ts";
import { print, type PrintMessages } from "./messages/en.ts";

export * from "./options.ts";
export * from "./pdf.ts";
export * from "./svg.ts";
export type * from "./messages/en.ts";

export const PRINT_MESSAGES: Catalogue<PrintMessages> = {
  en: print,
  de: async () => (await import("./messages/de.ts")).print,
  fr: async () => (await import("./messages/fr.ts")).print,
  es: async () => (await import("./messages/es.ts")).print,
};
