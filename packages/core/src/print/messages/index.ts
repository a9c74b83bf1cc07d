import type { Catalogue } from "../../locales/wording.ts";
import { print, type PrintMessages } from "./en.ts";

export const PRINT_MESSAGES: Catalogue<PrintMessages> = {
  en: print,
  de: async () => (await import("./de.ts")).print,
  fr: async () => (await import("./fr.ts")).print,
  es: async () => (await import("./es.ts")).print,
};
