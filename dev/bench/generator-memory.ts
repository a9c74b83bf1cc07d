// Prints the peak megabytes of a whole process that makes the w1000 puzzles.
import { DIRECTIONS } from "@wordnook/core/games/salad";
import { generate } from "./generator-run.ts";
import lists from "./lists.json";

for (const words of lists.w1000) await generate(words, 100, DIRECTIONS, "1");
console.log(process.resourceUsage().maxRSS / 1024);
