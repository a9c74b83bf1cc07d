// A text without columns: one entry a line, or items parted by commas, semicolons and (for a word search) spaces.
import { cleanText, withoutArticle } from "../../text/letters.ts";
import { roleOf } from "../headers.ts";
import type { Notice, ReadOptions } from "../list.ts";
import { brief, type Findings, most, type Row, type Table } from "../table.ts";
import { COMMAS, type Item, type ItemKind, itemsOf, unquoted } from "./items.ts";

export interface ListLine {
  readonly line: number;
  /** Without its bullet, and without the label that is its `group`. */
  readonly text: string;
  readonly hasBullet: boolean;
  readonly kind: "heading" | undefined;
  readonly group?: string;
}

/** The only shipped capital with two commas. */
const WASHINGTON = /^Washington, D\. ?C\., (United States|Vereinigte Staaten|États-Unis|Estados Unidos)$/i;
const PARTING = new RegExp(`[${COMMAS}\t]`);
const ONE_WORD = /^\p{L}+$/u;
/** The start of a long list shows its shape. */
const SAMPLE = 2000;

/** How the lines of a text are parted. */
interface Parting {
  readonly items: ItemKind;
  /** Each line is one entry as it stands, with its commas and its notes. */
  readonly isWhole: boolean;
  /** Spaces part nothing, and no option has said so. */
  readonly isGuessed: boolean;
}

export function parsePlainList(all: readonly ListLine[], options: ReadOptions, findings: Findings): Table {
  const { passedOver, notices, heeded } = findings;
  const header = options.header ? all.find(({ kind }) => !kind) : undefined;
  if (header) passedOver.push({ _tag: "Header", line: header.line, text: brief(header.text) });
  const lines = all.filter((line) => line !== header);
  const content = lines.filter(({ kind, text }) => !kind && (options.wholeLines || !text.includes("|")));
  const texts = content.filter(({ group }) => !group).map(({ text }) => text.trim());
  const parting = partingOf(lines, texts, options);

  const rows: Row[] = [];
  for (const each of lines) {
    const { line, kind, group } = each;
    if (kind) rows.push({ line, cells: [cleanText(each.text)], kind });
    else for (const cells of entriesOfLine(each, parting, options)) rows.push({ line, cells, group });
  }

  heeded.add("header");
  if (lines.some(({ text }) => /[ :：|([]/.test(text) || PARTING.test(text))) heeded.add("whole-lines");
  if (options.use.partsAtSpaces && !options.wholeLines) heeded.add("phrases").add("no-phrases");
  const heading = options.header === false ? undefined : likelyHeading(content.slice(0, 200));
  const isFirst = heading === content[0] && !header;
  if (heading) notices.push({ _tag: isFirst ? "MaybeHeader" : "MaybeHeading", text: brief(heading.text) });
  const sample = texts.slice(0, SAMPLE).flatMap((text) => (text === heading?.text ? [] : text.slice(0, SAMPLE)));
  const doubt = options.use.partsAtSpaces
    ? doubtAboutWords(sample, parting, options)
    : parting.isWhole && doubtAboutLines(sample);
  if (doubt && !options.wholeLines) notices.push(doubt);
  return { layout: "list", rows };
}

/** `texts` are the lines that have neither a label nor a bar. */
function partingOf(lines: readonly ListLine[], texts: readonly string[], options: ReadOptions): Parting {
  const { use, wholeLines, phrases, oneALine } = options;
  if (wholeLines || !use.partsAtSpaces)
    return { items: "answers", isWhole: wholeLines || !holdsItems(texts), isGuessed: false };
  const hasCommas = lines.some(({ kind, text }) => !kind && !text.includes("|") && PARTING.test(text.trim()));
  const hasPairs = lines.some(({ kind, text }) => !kind && text.includes("|"));
  const said = phrases ?? ((oneALine && lines.length > 1) || (hasPairs && !hasCommas) || undefined);
  const isGuessed =
    said === undefined && !hasCommas && areLinesPhrases(options.skipArticles ? texts.map(withoutArticle) : texts);
  const isWhole = !hasCommas && texts.length > 1 && !options.wantsClues;
  return { items: said || isGuessed ? "phrases" : "words", isWhole, isGuessed };
}

/** Each entry, and its clue if it has one. */
function entriesOfLine(
  line: ListLine,
  parting: Parting,
  { wholeLines, skipArticles, phrases }: ReadOptions,
): string[][] {
  const text = line.text.trim();
  const bar = wholeLines ? -1 : text.indexOf("|");
  if (bar >= 0) return [[unquoted(cleanText(text.slice(0, bar))), cleanText(text.slice(bar + 1))]];
  if (ONE_WORD.test(text)) return [[text]];
  const items = itemsOf(text, parting.items);
  // Where each line is an entry, a note such as `Congo (Kinshasa)` is part of it.
  if (parting.isWhole && !line.group && (parting.items === "answers" || (items.length === 1 && items[0]!.clue))) {
    return [[unquoted(cleanText(text.replace(/[,;]$/, "")))]];
  }
  const entries = skipArticles && parting.items === "words" && phrases === undefined ? withArticles(items) : items;
  return entries.map((entry) => (entry.clue ? [entry.text, entry.clue] : [entry.text]));
}

/** Four or more lines, of which a third are single words and none has more than three. */
function areLinesPhrases(texts: readonly string[]): boolean {
  const lengths = texts.map((text) => (text.includes(" ") ? itemsOf(text, "words").length : 1));
  const singles = lengths.filter((length) => length === 1).length;
  return texts.length >= 4 && singles >= texts.length / 3 && lengths.every((length) => length <= 3);
}

/** Whether a text whose spaces part nothing is a list of items, not of lines. */
function holdsItems(texts: readonly string[]): boolean {
  if (texts.length !== 1) return most(texts, (text) => PARTING.test(text) && itemsOf(text, "answers").length > 3);
  const line = texts[0]!;
  const items = itemsOf(line, "answers");
  return (items.length > 2 && !WASHINGTON.test(line)) || line.includes("\t") || items.every(({ isQuoted }) => isQuoted);
}

/** Joins `le` and `chat` again, which a space has parted. */
function withArticles(words: readonly Item[]): Item[] {
  const items: Item[] = [];
  for (const word of words) {
    const joined = `${items.at(-1)?.text} ${word.text}`;
    if (withoutArticle(joined) === word.text) items[items.length - 1] = { ...word, text: joined };
    else items.push(word);
  }
  return items;
}

/** A line that is read as an entry, but is set apart like a header or a heading. */
function likelyHeading(lines: readonly ListLine[]): ListLine | undefined {
  const [first, ...rest] = lines;
  if (!first || rest.length === 0) return undefined;
  const role = roleOf(first.text);
  const isKnown = (role === "entry" || role === "clue" || role === "subject") && roleOf(rest[0]!.text) !== role;
  const isLoneCapital =
    rest.length > 2 && /^\p{Lu}/u.test(first.text) && rest.every(({ text }) => /^\p{Ll}/u.test(text));
  if (!first.hasBullet && !first.group && (isKnown || isLoneCapital)) return first;

  const isNumbered = ({ text }: ListLine): boolean => /^\p{Lu}\p{L}+ \d/u.test(text);
  const isUnderline = ({ text }: ListLine): boolean => /^[-=_]{3,}$/.test(text);
  const [haveBullets, areNumbered] = [most(lines, ({ hasBullet }) => hasBullet), most(lines, isNumbered)];
  // The last line heads nothing.
  return lines.slice(0, rest.length > 1 ? -1 : 0).find((line, index) => {
    if (line.hasBullet || isUnderline(line)) return false;
    return haveBullets || isUnderline(lines[index + 1]!) || (isNumbered(line) && !areNumbered);
  });
}

/** `Kabul, Afghanistan` is an answer. `otter;swims` and `otter, heron, newt` hardly are. */
function doubtAboutLines(sample: readonly string[]): Notice | undefined {
  const odd = sample.filter((line) => {
    const items = itemsOf(line, "answers");
    return items.length > 2 ? !WASHINGTON.test(line) : !items[0]?.isQuoted && /[,;]\S|; /.test(line);
  });
  const line =
    odd.length > Math.max(1, sample.length / 2)
      ? odd[0]
      : sample.find((each) => itemsOf(each, "answers").length > 3 || each.includes("\t"));
  return line ? { _tag: "LinesKeptWhole", text: brief(line) } : undefined;
}

function doubtAboutWords(sample: readonly string[], parting: Parting, options: ReadOptions): Notice | undefined {
  const kept = parting.isGuessed && sample.find((line) => itemsOf(line, "words").length > 1);
  if (kept) return { _tag: "PhrasesKept", text: brief(kept) };
  const pairs = sample.filter((line) => {
    const items = itemsOf(line, "phrases");
    return items.length === 2 || /\t| [-–—=] |: /.test(items.length > 2 ? line : (items[0]?.text ?? ""));
  });
  if (pairs.length >= Math.max(2, sample.length / 2)) return { _tag: "PairsSplit", text: brief(pairs[0]!) };
  if (parting.items === "phrases" || options.phrases === false) return undefined;
  const items = sample.flatMap((line) => itemsOf(line, "phrases"));
  const lengths = items.map(({ text, isQuoted }) =>
    isQuoted ? 1 : itemsOf(options.skipArticles ? withoutArticle(text) : text, "words").length,
  );
  const phrase = items[lengths.findIndex((length) => length > 1)];
  // Long runs of words are a list parted by spaces. So is one lone run, unless a clue follows it.
  const isPlausible = most(lengths, (length) => length < 4) && (items.length > 1 || phrase?.clue);
  return phrase && isPlausible ? { _tag: "PhrasesSplit", text: brief(phrase.text) } : undefined;
}
