export { PRINT_MESSAGES } from "./documents.ts";
export { SHIPPED_FONTS } from "./font-files.ts";
export type { PrintMessages } from "./messages/en.ts";
export * from "./options.ts";
