export * from "./definition.ts";
export type { Picture } from "./options.ts";
export * from "./puzzle.ts";
export * from "./rules.ts";
export * from "./together.ts";
export * from "./view.ts";
export type { HangmanMessages } from "./messages/en.ts";
