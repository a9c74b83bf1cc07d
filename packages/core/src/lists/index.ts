import type { Catalogue } from "../locales/wording.ts";
import { list, type ListMessages } from "./messages/en.ts";

export * from "./built-in.ts";
export * from "./choice.ts";
export { decodeFile, decodeText } from "./decoding.ts";
export { LIST_FILE_ENDINGS } from "./format.ts";
export * from "./forms.ts";
export * from "./list.ts";
export * from "./options.ts";
export { readOwnList } from "./own-list.ts";
export * from "./read.ts";
export type * from "./messages/en.ts";

export const LIST_MESSAGES: Catalogue<ListMessages> = {
  en: list,
  de: async () => (await import("./messages/de.ts")).list,
  fr: async () => (await import("./messages/fr.ts")).list,
  es: async () => (await import("./messages/es.ts")).list,
};
