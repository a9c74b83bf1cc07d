import type { ReadLetter, ReadPage } from "./read-pdf.ts";

export const spelled = (line: ReadLetter[]) => line.map(({ letter }) => letter).join("");
export const linesOf = (page: ReadPage) => page.lines.map(spelled);

/** Whatever comes within `margin` of an edge, touches other text or is too small. A sheet's footer may be small. */
export function faultsOf(pages: ReadPage[], smallest = 7, margin = 35.9) {
  const faults: string[] = [];
  for (const { width, height, lines, paths } of pages) {
    const outside = (x: number, y: number) => !(x > margin && x < width - margin && y > margin && y < height - margin);
    const letters = lines
      .flatMap((line) => line.map((letter) => ({ ...letter, line })))
      .filter(({ letter }) => !/[ \p{M}]/u.test(letter))
      .sort((a, b) => a.top - b.top);
    for (const [index, one] of letters.entries()) {
      if (outside(one.left, one.top) || outside(one.right, one.bottom)) faults.push(`${one.letter} is in the margin`);
      if (one.size < smallest && !(one.size === 7.5 && one.top > height - 80))
        faults.push(`${one.letter} is ${one.size} pt`);
      for (let next = index + 1; letters[next] && letters[next]!.top < one.bottom + 0.2 * one.size; next++) {
        const other = letters[next]!;
        const kerning = other.line === one.line ? 0.2 * one.size : 0.02;
        if (other.left < one.right - kerning && one.left < other.right - kerning)
          faults.push(`${one.letter} hits ${other.letter}`);
      }
    }
    if (paths.some(({ points }) => points.some(([x, y]) => outside(x, y)))) faults.push("a line is in the margin");
  }
  return faults;
}
