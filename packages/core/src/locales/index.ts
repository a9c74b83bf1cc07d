export * from "./language.ts";
export * from "./wording.ts";
