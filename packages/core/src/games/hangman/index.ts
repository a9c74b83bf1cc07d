export * from "./definition.ts";
export { MISSES } from "./options.ts";
export * from "./puzzle.ts";
export * from "./rules.ts";
export * from "./together.ts";
export * from "./view.ts";
export type { HangmanMessages } from "./messages/en.ts";
