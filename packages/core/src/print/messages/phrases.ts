// What the four languages write in the same way.
import { upper } from "../../text/letters.ts";

export const KEYS_PER_PAGE = { 1: "1", 2: "2", 4: "4", 6: "6" };

/** As in `U+732B`, which names a letter that the reader's screen may lack too. */
export function codePoints(letter: string): string {
  return Array.from(letter, (part) => `U+${upper(part.codePointAt(0)!.toString(16)).padStart(4, "0")}`).join(" ");
}
