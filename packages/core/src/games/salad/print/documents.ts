// Word Salad's documents. Only their options and messages load with `make`; the rest comes when it is needed.
import * as Effect from "effect/Effect";
import type { Documents } from "../../../engine/documents.ts";
import { type Catalogue, loadMessages } from "../../../locales/wording.ts";
import { lazily, type LoadFailed } from "../../../services/files.ts";
import type { Salad } from "../rules.ts";
import { print, type PrintMessages } from "./messages/en.ts";
import { PRINT_OPTIONS, type PrintError } from "./options.ts";

export const PRINT_MESSAGES: Catalogue<PrintMessages> = {
  en: print,
  de: async () => (await import("./messages/de.ts")).print,
  fr: async () => (await import("./messages/fr.ts")).print,
  es: async () => (await import("./messages/es.ts")).print,
};

export const saladDocuments: Documents<Salad, Salad["failure"] | PrintError | LoadFailed> = {
  options: PRINT_OPTIONS,
  formats: ["text", "json", "csv", "svg", "pdf"],
  plan: Effect.fnUntraced(function* (request) {
    const { planDocuments } = yield* lazily(() => import("./printer.ts"));
    const messages = yield* loadMessages({ print: PRINT_MESSAGES }, request.language);
    return yield* planDocuments(request, messages.print);
  }),
};
