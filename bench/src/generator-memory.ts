// Prints the peak megabytes of a whole process that makes the w1000 puzzles.
import { DIRECTIONS } from "@wordnook/core/salad/grid";
import lists from "../lists.json";
import { generate } from "./generator-run.ts";

for (const words of lists.w1000) await generate(words, 100, DIRECTIONS, "1");
console.log(process.resourceUsage().maxRSS / 1024);
