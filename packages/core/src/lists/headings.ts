// A heading without `#` or a colon is read as an entry. These are the signs that it was not meant as one.
import { isHeading, LINE_END, most, unmarked } from "./lines.ts";

const NUMBERED = /^\p{Lu}\p{L}+ \d/u;
const UNDERLINE = /^[-=_]{3,}$/;

/** The lines near the start of a text that look like headings, though they are none by the rules. */
export function likelyHeadings(text: string): string[] {
  const lines = text
    .slice(0, 10_000)
    .split(LINE_END)
    .map((line) => line.trim())
    .filter((line) => line && !isHeading(line));
  if (lines.length < 3) return [];
  const isMarked = (line: string): boolean => unmarked(line) !== line;
  const areMarked = most(lines, isMarked);
  const areNumbered = most(lines, (line) => NUMBERED.test(line));
  const isLoneCapital = /^\p{Lu}/u.test(lines[0]!) && lines.slice(1).every((line) => /^\p{Ll}/u.test(line));
  // The last line heads nothing, and may have been cut.
  return lines.slice(0, -1).filter((line, index) => {
    if (isMarked(line) || UNDERLINE.test(line)) return false;
    if (index === 0 && isLoneCapital && lines.length > 3) return true;
    return areMarked || UNDERLINE.test(lines[index + 1]!) || (NUMBERED.test(line) && !areNumbered);
  });
}
