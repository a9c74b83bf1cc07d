export * from "./letters.ts";
export * from "./markup.ts";
export * from "./width.ts";
