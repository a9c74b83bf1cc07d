import { cleanText } from "../text/letters.ts";
import { brief, type Draft } from "./draft.ts";
import { likelyHeadings } from "./headings.ts";
import { isHeading, LINE_END, most, unmarked } from "./lines.ts";
import type { Notice, ReadOptions } from "./list.ts";
// Plain text: one entry a line, or items parted by commas, semicolons and (for Word Salad) spaces.

// The bounds keep the search linear in a line full of quotes or brackets that never close.
const QUOTED = `["“„«»]([^"“”«»]{0,300})["”“»«]|['‘‚]([^'‘]{0,300}?)['’‘]`;
const NOTE = String.raw`[(\[]((?:[^()[\]]|\([^()]{0,99}\)){1,999})[)\]]`;
const PARTING = ",;\t，、；،";

/** Each of these matches the items of a line in turn. Its groups are two kinds of quote and a note in brackets. */
const ITEMS = new RegExp(`(?:${QUOTED})(?= *(?:[${PARTING}]|$))|[^ ${PARTING}][^${PARTING}]*`, "g");
const [PHRASES, WORDS] = [PARTING, ` ${PARTING}`].map(
  (parting) =>
    new RegExp(
      `(?:${QUOTED}|${NOTE})(?![^ (${PARTING}])|[^ ${PARTING}][^([${parting}]*(?:(?!${NOTE}(?![^ ${PARTING}]))[([][^([${parting}]*){0,99}`,
      "g",
    ),
) as [RegExp, RegExp];

/** The only shipped capital with two commas. */
const WASHINGTON = /^Washington, D\. ?C\., (United States|Vereinigte Staaten|États-Unis|Estados Unidos)$/i;
/** What people put between a word and its clue. */
const GAP = /\t| [-–—=] |: /;
/** Excel's `sep=;`, or a header that leaves no doubt. */
const TABLE_START =
  /^"?sep=.\W*$|^"?(word|wort|mot|palabra|country|land|pays|país)"? ?[,;] ?"?(clue|hint|hinweis|indice|pista|d[eé]fini[tc]i[oó]n|capitale?|hauptstadt)"?$/i;

/** A text's lines, tidy but for their tabs, without bullets and numbers. */
export function linesOf(text: string): string[] {
  return text.split(LINE_END).map((raw) => {
    const line = unmarked(raw);
    return line.includes("\t") ? line.split("\t").map(cleanText).join("\t") : cleanText(line);
  });
}

function contentOf(lines: readonly string[]): string[] {
  return lines.filter((line) => line.trim() && !isHeading(line.trim()));
}

/** Whether the lines are cells pasted from a table. */
export function isTable(lines: readonly string[], options: ReadOptions): boolean {
  const content = contentOf(lines);
  if (TABLE_START.test(content[0] ?? "")) return true;
  return ["\t", "|"].some((gap) => {
    const rows = content.filter((line) => line.includes(gap));
    if (rows.length < 2 || !rows.some((row) => row.trim().includes(gap))) return false;
    // Tabs also part the words of a Word Salad, so there only a title may break the pattern.
    if (gap === "|" || !options.use.partsAtSpaces) return rows.length > content.length / 2;
    const width = rows[0]!.split(gap).length;
    return content
      .slice(rows.length > 2 && content[0] !== rows[0] ? 1 : 0)
      .every((line) => line.split(gap).length === width);
  });
}

/** `lines` are those of `source`. */
export function readText(source: string, lines: readonly string[], options: ReadOptions, draft: Draft): void {
  const content = contentOf(lines).slice(options.header ? 1 : 0);
  const keepsSpaces = !options.use.partsAtSpaces;
  const whole = keepsSpaces && !holdsItems(content);
  const pattern = keepsSpaces ? ITEMS : options.phrases ? PHRASES : WORDS;
  let headerDue = options.header;

  lines.forEach((untrimmed, index) => {
    const [line, text] = [index + 1, untrimmed.trim()];
    if (!text) return;
    if (isHeading(text)) {
      draft.list.passedOver.push({ _tag: "Heading", line, text: brief(text) });
    } else if (headerDue) {
      draft.list.passedOver.push({ _tag: "Header", line, text: brief(text) });
      headerDue = false;
    } else {
      const items = itemsOf(text, pattern);
      if (whole && items.length > 1) draft.add(line, text.replace(/[,;]$/, ""));
      else for (const item of items) draft.add(line, item.text, item.clue);
    }
  });

  // The start of a long list shows its shape.
  const start = content.slice(0, 2000).map((line) => line.trim().slice(0, 2000));
  const headings = options.header === false ? [] : likelyHeadings(source).map(cleanText);
  const heading = headings.find((line) => start.includes(line));
  if (heading) draft.list.notices.push({ _tag: "MaybeHeading", text: brief(heading) });
  const sample = start.filter((line) => !headings.includes(line));
  const notice = keepsSpaces ? whole && doubtAboutLines(sample) : doubtAboutWords(sample, options);
  if (notice) draft.list.notices.push(notice);
}

interface Item {
  readonly text: string;
  readonly quoted: boolean;
  clue?: string;
}

function itemsOf(line: string, pattern: RegExp): Item[] {
  const items: Item[] = [];
  for (let match; (match = pattern.exec(line));) {
    const [text, double, single, note] = match;
    const last = items.at(-1);
    if (note && last) last.clue = last.clue ? `${last.clue}; ${note}` : note;
    else items.push({ text: double ?? single ?? text, quoted: (double ?? single) !== undefined });
  }
  return items;
}

/** Whether a text for Hangman is a list of items, not of lines. */
function holdsItems(content: readonly string[]): boolean {
  if (content.length !== 1) return most(content, (line) => itemsOf(line, ITEMS).length > 3);
  const line = content[0]!;
  const items = itemsOf(line, ITEMS);
  return (items.length > 2 && !WASHINGTON.test(line)) || line.includes("\t") || items.every(({ quoted }) => quoted);
}

/** `Kabul, Afghanistan` is what Hangman expects. `otter;swims` and `otter, heron, newt` are not. */
function doubtAboutLines(sample: readonly string[]): Notice | undefined {
  const odd = sample.filter((line) => {
    const items = itemsOf(line, ITEMS);
    return items.length > 2 ? !WASHINGTON.test(line) : !items[0]?.quoted && (GAP.test(line) || /[,;]\S|; /.test(line));
  });
  const line =
    odd.length > Math.max(1, sample.length / 2)
      ? odd[0]
      : sample.find((each) => itemsOf(each, ITEMS).length > 3 || each.includes("\t"));
  return line ? { _tag: "LinesKeptWhole", text: brief(line) } : undefined;
}

function doubtAboutWords(sample: readonly string[], { phrases }: ReadOptions): Notice | undefined {
  const pairs = sample.filter((line) => {
    const items = itemsOf(line, PHRASES);
    return items.length === 2 || GAP.test(items.length > 2 ? line : (items[0]?.text ?? ""));
  });
  if (pairs.length >= Math.max(2, sample.length / 2)) return { _tag: "PairsSplit", text: brief(pairs[0]!) };
  const items = sample.flatMap((line) => itemsOf(line, PHRASES));
  const lengths = items.map(({ text, quoted }) => (quoted ? 1 : itemsOf(text, WORDS).length));
  const phrase = items[lengths.findIndex((length) => length > 1)];
  // Long runs of words are a list parted by spaces. So is one lone run, unless a clue follows it.
  const plausible = most(lengths, (length) => length < 4) && (items.length > 1 || phrase?.clue);
  return phrase && plausible && !phrases ? { _tag: "PhrasesSplit", text: brief(phrase.text) } : undefined;
}
