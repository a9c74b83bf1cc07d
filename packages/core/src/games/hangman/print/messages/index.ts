import type { Catalogue } from "../../../../locales/wording.ts";
import { type HangmanSheetMessages, sheets } from "./en.ts";

export const SHEET_MESSAGES: Catalogue<HangmanSheetMessages> = {
  en: sheets,
  de: async () => (await import("./de.ts")).sheets,
  fr: async () => (await import("./fr.ts")).sheets,
  es: async () => (await import("./es.ts")).sheets,
};
