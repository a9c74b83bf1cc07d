import type { Game, Parts } from "./game.ts";
import { hangman } from "./hangman/rules.ts";
import { salad } from "./salad/rules.ts";

/** Every game, for the code that resumes or backs up any of them. */
export const GAMES: readonly Game<Parts>[] = [hangman, salad];
