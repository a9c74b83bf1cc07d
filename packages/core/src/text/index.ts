export * from "./letters.ts";
export * from "./display.ts";
