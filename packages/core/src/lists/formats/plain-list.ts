// A text without columns: one entry a line, or items parted by commas, semicolons and (for a word search) spaces.
import { cleanText, withoutArticle } from "../../text/letters.ts";
import { roleOf } from "../headers.ts";
import type { Notice, ReadOptions } from "../list.ts";
import { brief, type Findings, most, type Row, type Table } from "../table.ts";
import { COMMAS, type Item, type ItemKind, itemsOf, unquoted } from "./items.ts";

export interface Line {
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
/** The start of a long list shows its shape. */
const SAMPLE = 2000;

export function parsePlainList(all: readonly Line[], options: ReadOptions, findings: Findings): Table {
  const { use, wholeLines, wantsClues, skipArticles } = options;
  const header = options.header ? all.find(({ kind }) => !kind) : undefined;
  if (header) findings.passedOver.push({ _tag: "Header", line: header.line, text: brief(header.text) });
  const lines = all.filter((line) => line !== header);
  const content = lines.filter(({ kind, text }) => !kind && (wholeLines || !text.includes("|")));
  const texts = content.filter(({ group }) => !group).map(({ text }) => text.trim());
  const sample = texts.slice(0, SAMPLE).map((text) => text.slice(0, SAMPLE));

  const hasPairs = lines.some(({ kind, text }) => !kind && text.includes("|"));
  const hasCommas = content.some(({ text }) => PARTING.test(text.trim()));
  const isGuessed = use.partsAtSpaces && !hasCommas && options.phrases === undefined && areLinesPhrases(texts);
  const askedPhrases = wholeLines ? true : (options.phrases ?? ((options.oneALine && lines.length > 1) || undefined));
  const hasPhrases = askedPhrases ?? (isGuessed || (hasPairs && !hasCommas));
  const itemKind: ItemKind = !use.partsAtSpaces ? "answers" : hasPhrases ? "phrases" : "words";
  // Where each line is an entry, a note such as `Congo (Kinshasa)` is part of it.
  const isWhole =
    wholeLines || (use.partsAtSpaces ? !hasCommas && texts.length > 1 && !wantsClues : !holdsItems(texts));

  function itemsOfLine({ text: untrimmed, group }: Line): Omit<Item, "isQuoted">[] {
    const text = untrimmed.trim();
    const bar = wholeLines ? -1 : text.indexOf("|");
    if (bar >= 0) return [{ text: unquoted(cleanText(text.slice(0, bar))), clue: cleanText(text.slice(bar + 1)) }];
    const items = itemsOf(text, itemKind);
    if (isWhole && !group && (wholeLines || !use.partsAtSpaces || (items.length === 1 && items[0]!.clue))) {
      return [{ text: unquoted(cleanText(text.replace(/[,;]$/, ""))) }];
    }
    return skipArticles && itemKind === "words" && options.phrases === undefined ? withArticles(items) : items;
  }

  const rows: Row[] = [];
  for (const each of lines) {
    const { line, kind, group } = each;
    if (kind) rows.push({ line, cells: [cleanText(each.text)], kind });
    else
      for (const { text, clue } of itemsOfLine(each)) rows.push({ line, cells: clue ? [text, clue] : [text], group });
  }

  const { heeded, notices } = findings;
  heeded.add("header");
  if (texts.some((text) => /[ :：|([]/.test(text) || PARTING.test(text))) heeded.add("whole-lines");
  if (use.partsAtSpaces && !wholeLines) heeded.add("phrases").add("no-phrases");
  const heading = options.header === false ? undefined : likelyHeading(content.slice(0, 200));
  if (heading) {
    const isFirst = heading === content[0] && !header;
    notices.push({ _tag: isFirst ? "MaybeHeader" : "MaybeHeading", text: brief(heading.text) });
  }
  const entries = sample.filter((text) => text !== heading?.text);
  const phrase = isGuessed && !askedPhrases ? entries.find((text) => itemsOf(text, "words").length > 1) : undefined;
  const doubt = use.partsAtSpaces ? doubtAboutWords(entries, hasPhrases, options) : isWhole && doubtAboutLines(entries);
  if (phrase) notices.push({ _tag: "PhrasesKept", text: brief(phrase) });
  else if (doubt && !wholeLines) notices.push(doubt);
  return { layout: "list", rows };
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
function likelyHeading(lines: readonly Line[]): Line | undefined {
  const [first, ...rest] = lines;
  if (!first || rest.length === 0) return undefined;
  const role = roleOf(first.text);
  const isKnown = (role === "entry" || role === "clue" || role === "subject") && roleOf(rest[0]!.text) !== role;
  const isLoneCapital =
    rest.length > 2 && /^\p{Lu}/u.test(first.text) && rest.every(({ text }) => /^\p{Ll}/u.test(text));
  if (!first.hasBullet && !first.group && (isKnown || isLoneCapital)) return first;

  const isNumbered = ({ text }: Line): boolean => /^\p{Lu}\p{L}+ \d/u.test(text);
  const isUnderline = ({ text }: Line): boolean => /^[-=_]{3,}$/.test(text);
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

function doubtAboutWords(sample: readonly string[], hasPhrases: boolean, options: ReadOptions): Notice | undefined {
  const pairs = sample.filter((line) => {
    const items = itemsOf(line, "phrases");
    return items.length === 2 || /\t| [-–—=] |: /.test(items.length > 2 ? line : (items[0]?.text ?? ""));
  });
  if (pairs.length >= Math.max(2, sample.length / 2)) return { _tag: "PairsSplit", text: brief(pairs[0]!) };
  if (hasPhrases || options.phrases === false) return undefined;
  const items = sample.flatMap((line) => itemsOf(line, "phrases"));
  const lengths = items.map(({ text, isQuoted }) =>
    isQuoted ? 1 : itemsOf(options.skipArticles ? withoutArticle(text) : text, "words").length,
  );
  const phrase = items[lengths.findIndex((length) => length > 1)];
  // Long runs of words are a list parted by spaces. So is one lone run, unless a clue follows it.
  const isPlausible = most(lengths, (length) => length < 4) && (items.length > 1 || phrase?.clue);
  return phrase && isPlausible ? { _tag: "PhrasesSplit", text: brief(phrase.text) } : undefined;
}
