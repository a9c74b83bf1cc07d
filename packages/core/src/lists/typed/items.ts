// The items of one line of text. What stands in quotes or brackets is never parted.

// The bounds keep the search linear in a line full of quotes or brackets that never close.
const QUOTED = `["“„«»]([^"“”«»]{0,300})["”“»«]|['‘‚]([^'‘]{0,300}?)['’‘]`;
const NOTE = String.raw`[(\[]((?:[^()[\]]|\([^()]{0,99}\)){1,999})[)\]]`;
const MARKS = ",;，、；،\t";

const IN_QUOTES = new RegExp(`^(?:${QUOTED})$`);
/** An entry and the note in brackets that ends it. */
export const WITH_NOTE = new RegExp(`^([^()[\\]]+)${NOTE}$`);

function splitterAt(marks: string): (line: string) => string[] {
  const item = `(?=[^ ${marks}])(?:(?:${QUOTED})(?![^ ([${marks}]))?(?: ?${NOTE}|[^([${marks}]+|[([]){0,99}`;
  const pattern = new RegExp(item, "g");
  return (line) => line.match(pattern)?.map((text) => text.trim()) ?? [];
}

/** Parts a line at commas, semicolons and tabs. */
export const itemsOf = splitterAt(MARKS);

/** Parts it at spaces too. */
export const wordsOf = splitterAt(` ${MARKS}`);

/** Takes off the quotes that stand around all of a text. */
export function unquoted(text: string): string {
  const match = IN_QUOTES.exec(text);
  return match ? (match[1] ?? match[2]!).trim() : text;
}

/** The commas and semicolons that part a line's items. */
export function marksOf(line: string): string {
  return line.replace(new RegExp(`${QUOTED}|${NOTE}|[^,;]`, "g"), "");
}
