// The items of one line of text, parted by commas, semicolons, tabs and perhaps spaces.

// The bounds keep the search linear in a line full of quotes or brackets that never close.
const QUOTED = `["“„«»]([^"“”«»]{0,300})["”“»«]|['‘‚]([^'‘]{0,300}?)['’‘]`;
export const NOTE = String.raw`[(\[]((?:[^()[\]]|\([^()]{0,99}\)){1,999})[)\]]`;
export const COMMAS = ",;，、；،";
const PARTING = `${COMMAS}\t`;

const IN_QUOTES = new RegExp(`^(?:${QUOTED})$`);

/** Matches the items of a line in turn. Its groups are two kinds of quote and a note in brackets. */
function itemPattern(parting: string): RegExp {
  const run = `[^([${parting}]*`;
  const bracketInWord = `(?!${NOTE}(?![^ ${PARTING}]))[([]`;
  return new RegExp(
    `(?:${QUOTED}|${NOTE})(?![^ (${PARTING}])|[^ ${PARTING}]${run}(?:${bracketInWord}${run}){0,99}`,
    "g",
  );
}

const PATTERNS = {
  /** Brackets are part of an answer. */
  answers: new RegExp(`(?:${QUOTED})(?= *(?:[${PARTING}]|$))|[^ ${PARTING}][^${PARTING}]*`, "g"),
  /** A note in brackets is the clue of the item before it. */
  phrases: itemPattern(PARTING),
  /** The same, and spaces part items too. */
  words: itemPattern(` ${PARTING}`),
};

export type ItemKind = keyof typeof PATTERNS;

export interface Item {
  readonly text: string;
  readonly isQuoted: boolean;
  clue?: string;
}

export function itemsOf(line: string, kind: ItemKind): Item[] {
  const items: Item[] = [];
  for (let match; (match = PATTERNS[kind].exec(line));) {
    const [text, double, single, note] = match;
    const last = items.at(-1);
    if (note && last) last.clue = last.clue ? `${last.clue}; ${note.trim()}` : note.trim();
    else items.push({ text: (double ?? single ?? text).trim(), isQuoted: (double ?? single) !== undefined });
  }
  return items;
}

/** Takes off the quotes that stand around all of a text. */
export function unquoted(text: string): string {
  const match = IN_QUOTES.exec(text);
  return match ? (match[1] ?? match[2]!).trim() : text;
}
