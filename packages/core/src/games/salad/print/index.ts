export { PRINT_MESSAGES } from "./documents.ts";
export { SHIPPED_FONTS } from "./font-files.ts";
export * from "./options.ts";
