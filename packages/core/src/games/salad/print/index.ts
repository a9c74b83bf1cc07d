export { PRINT_MESSAGES } from "./documents.ts";
export type { PrintMessages } from "./messages/en.ts";
export * from "./old-formats.ts";
export * from "./options.ts";
export * from "./pdf.ts";
export * from "./svg.ts";
