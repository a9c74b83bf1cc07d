// A text without columns: one entry a line, or items parted by commas, semicolons and (for a word search) spaces.
import { cleanText } from "../../text/letters.ts";
import { brief, type Candidate, type Findings, most } from "../findings.ts";
import type { Notice, ReadOptions } from "../list.ts";
import { namesEntries } from "../tables/entry-names.ts";
import { itemsOf, marksOf, unquoted, WITH_NOTE, wordsOf } from "./items.ts";
import type { TextLine } from "./lines.ts";

/** What a text's entries are: its lines as they stand, the items of its lines, or their words. */
type Unit = "lines" | "items" | "words";

/** The start of a long list is enough to show what is in doubt. */
const SAMPLE = 2000;
/** `D.C.` is the end of the item before it, rather than one of its own. */
const INITIALS = /^(?:\p{Lu}\. ?){2,}$/u;
const MIXED_MARKS = /,;|;,/;

export function readPlainList(all: readonly TextLine[], options: ReadOptions, findings: Findings): Candidate[] {
  const { use, wholeLines, header } = options;
  const body = header ? all.slice(1) : all;
  const lines = wholeLines
    ? body
    : body.map((line) => (line.isLabelled || body.length === 1 ? withoutLastAnd(line) : line));
  if (header && all[0]) findings.passedOver.push({ _tag: "Header", line: all[0].line, text: brief(all[0].text) });
  const hasClue = ({ text }: TextLine): boolean => !wholeLines && text.includes("|");
  const listed = lines.filter((line) => !hasClue(line));
  const unit = wholeLines ? "lines" : use.partsAtSpaces ? unitOfGrid(listed, lines, options) : unitOfAnswers(listed);

  const candidates: Candidate[] = [];
  for (const each of lines) {
    const { line, text, group } = each;
    if (hasClue(each)) {
      const [entry = "", ...clue] = text.split("|");
      candidates.push({ line, text: unquoted(cleanText(entry)), clue: cleanText(clue.join("|")), group });
    } else if (unit === "lines" && !each.isLabelled) {
      candidates.push({ line, text: unquoted(cleanText(text.replace(/[,;]$/, ""))), group });
    } else {
      for (const item of unit === "words" ? wordsOf(text) : itemsOf(text)) {
        const [, entry = item, clue] = (use.partsAtSpaces && WITH_NOTE.exec(item)) || [];
        candidates.push({ line, text: unquoted(entry.trim()), clue: clue?.trim(), group });
      }
    }
  }

  findings.usedOptions.add("header");
  if (lines.some(({ text }) => /[^\p{L}]/u.test(text))) findings.usedOptions.add("whole-lines");
  if (use.partsAtSpaces && !wholeLines) findings.usedOptions.add("phrases").add("no-phrases");
  const sample = listed.slice(0, SAMPLE);
  const texts = sample
    .filter(({ isLabelled }) => use.partsAtSpaces || !isLabelled)
    .map(({ text }) => text.slice(0, SAMPLE).trim());
  const parting = use.partsAtSpaces
    ? doubtAboutGrid(texts, unit, options.phrases !== undefined || listed.length < lines.length)
    : unit === "lines" && doubtAboutAnswers(texts);
  const doubts = [header === undefined && doubtAboutHeadings(sample), !wholeLines && (ownSeparator(texts) || parting)];
  for (const doubt of doubts) if (doubt) findings.notices.push(doubt);
  return candidates;
}

/** A list may be written as a sentence: `red, green, and blue.` */
function withoutLastAnd(line: TextLine): TextLine {
  return { ...line, text: line.text.replace(/(,[^,|]{1,99},) and ([^,.]{1,99})\.?$/, "$1 $2") };
}

/** Answers stand one a line, unless a single line has three items, or most lines have four. */
function unitOfAnswers(lines: readonly TextLine[]): Unit {
  const [only, ...others] = lines.filter(({ isLabelled }) => !isLabelled).map(({ text }) => text.trim());
  if (!only) return "lines";
  if (others.length > 0) return most([only, ...others], (text) => itemsOf(text).length > 3) ? "items" : "lines";
  const items = itemsOf(only).filter((item) => !INITIALS.test(item));
  return items.length > 2 || only.includes("\t") || items.every((item) => unquoted(item) !== item) ? "items" : "lines";
}

/** A list keeps its phrases if it shows a separator of its own. `all` also has the lines with a clue. */
function unitOfGrid(lines: readonly TextLine[], all: readonly TextLine[], options: ReadOptions): Unit {
  const items = lines.flatMap(({ text }) => itemsOf(text.replaceAll("\t", " ")));
  const marks = lines.map(({ text }) => (/[,;]/.test(text) ? marksOf(text) : "")).join("");
  const areShort = most(items, (item) => !item.includes(" ") || wordsOf(item).length <= 4);
  const hasOwnSeparator = (items.length >= 3 || all.length > lines.length) && areShort && !MIXED_MARKS.test(marks);
  const areLinedUp = !marks && most(lines, ({ bare }) => bare.trim().includes("  "));
  if (!(options.phrases ?? (hasOwnSeparator && !areLinedUp))) return "words";
  // Where each line is an entry, a note such as `Congo (Kinshasa)` is part of it.
  const areLines = all.length > 1 && items.length === lines.length && !lines.some(({ text }) => text.includes("\t"));
  return areLines && !options.wantsClues ? "lines" : "items";
}

/** `Kabul, Afghanistan` is an answer. `otter;swims` and `otter, heron, newt` hardly are. */
function doubtAboutAnswers(texts: readonly string[]): Notice | undefined {
  const odd = texts.filter((text) => unquoted(text) === text && (itemsOf(text).length > 2 || /;.|,\S/.test(text)));
  const line = odd.length > texts.length / 2 ? odd[0] : texts.find((text) => /\t/.test(text) || itemsOf(text)[3]);
  return line ? { _tag: "LinesKeptWhole", text: brief(line) } : undefined;
}

function doubtAboutGrid(texts: readonly string[], unit: Unit, areSpacesSettled: boolean): Notice | undefined {
  const pairs = texts.filter((text) => itemsOf(text).length === 2 || /\t| [-–—=] |: /.test(text));
  const items = texts.flatMap(itemsOf);
  const phrase = !areSpacesSettled && items.find((item) => wordsOf(item).length > 1);
  const arePairs = pairs.length >= Math.max(2, texts.length / 2) && !MIXED_MARKS.test(pairs.map(marksOf).join(""));
  if (arePairs && unit !== "lines") return { _tag: "PairsSplit", text: brief(pairs[0]!) };
  if (phrase && unit !== "words") return { _tag: "PhrasesKept", text: brief(phrase) };
  // Long runs of words leave no doubt that spaces part the list, unless they have the little words of a sentence.
  const mayBePhrase = (item: string): boolean => {
    const lengths = wordsOf(item).map(({ length }) => length);
    return lengths.length <= 3 || (Math.min(...lengths) < 3 && Math.max(...lengths) > 3);
  };
  const isInDoubt = phrase && items.length > 1 && most(items, mayBePhrase);
  return isInDoubt ? { _tag: "PhrasesSplit", text: brief(phrase) } : undefined;
}

/** The same symbols within most lines, as in `otter@@@swims`. */
function ownSeparator(texts: readonly string[]): Notice | undefined {
  const [separator] = /(?<=[\p{L})] ?)(?:[-@#*=~>^_:]{2,9}|[=~→])(?= ?\p{L})/u.exec(texts.at(-1) ?? "") ?? [];
  const isShared = separator && texts.length > 1 && most(texts, (text) => text.includes(separator));
  return isShared ? { _tag: "MaybeSeparator", text: brief(texts.at(-1)!), separator } : undefined;
}

/** Lines that were read as entries, but stand alone, lack the others' bullet, or have the only capitals of the list. */
function doubtAboutHeadings(lines: readonly TextLine[]): Notice | undefined {
  const [first, second] = lines;
  if (!first || !second) return undefined;
  const within = lines.slice(2).filter(({ startsParagraph }) => !startsParagraph);
  const areSmall = within.length > 1 && within.every(({ text }) => /^\p{Ll}/u.test(text));
  const haveBullets = most(lines, ({ hasBullet }) => hasBullet);
  const isSetApart = ({ text, startsParagraph, endsParagraph }: TextLine): boolean =>
    haveBullets ||
    (startsParagraph &&
      ((endsParagraph && within.length > 0 && lines.length > 3) || (areSmall && /^\p{Lu}/u.test(text))));
  // The last line heads nothing.
  const apart = lines.slice(0, -1).filter((line) => isSetApart(line) && !line.hasBullet && !/[\t|,;]/.test(line.text));
  if (apart.some((line) => line !== first)) {
    return { _tag: "MaybeHeading", text: brief(apart.map(({ text }) => text).join(", ")) };
  }
  const isHeader = apart.length > 0 || (namesEntries(first.text) && !first.hasBullet && !namesEntries(second.text));
  return isHeader ? { _tag: "MaybeHeader", text: brief(first.text) } : undefined;
}
