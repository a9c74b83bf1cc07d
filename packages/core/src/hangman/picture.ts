import type { Picture } from "./puzzle.ts";
import { MAX_MISSES } from "./rules.ts";

/** The picture after so many misses, in ASCII. */
export function pictureAsText(picture: Picture, misses: number): string[] {
  return picture === "gallows" ? gallows(misses) : balloons(misses);
}

function gallows(misses: number): string[] {
  const part = (step: number, character: string): string => (misses >= step ? character : " ");
  return [
    "  _",
    " | |",
    ` ${part(1, "*")} |`,
    `${part(3, "-")}${part(2, "|")}${part(4, "-")}|`,
    `${part(5, "/")} ${part(6, "\\")}|`,
    "   |",
    "--------",
  ];
}

function balloons(misses: number): string[] {
  const row = (whole: string, popped: string): string =>
    Array.from({ length: MAX_MISSES }, (_, index) => (index < MAX_MISSES - misses ? whole : popped))
      .join(" ")
      .trimEnd();
  return [row(" _ ", "   "), row("(_)", " * "), row(" ) ", "   "), row(" ( ", " ~ "), "-".repeat(MAX_MISSES * 4 - 1)];
}
