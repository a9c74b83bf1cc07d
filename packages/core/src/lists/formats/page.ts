// A Markdown or Word document is read as the text that it shows, without the prose around its lists and tables.
import { brief, type Parser, wordCount } from "../findings.ts";
import { NUMBERED_HEADING } from "../groups.ts";
import { readText } from "../text.ts";
import { itemsOf } from "../typed/items.ts";
import { withoutBullet } from "../typed/lines.ts";

/** One line of a document. */
export interface Block {
  readonly kind: "heading" | "bold" | "item" | "row" | "quotation" | "paragraph" | "contents" | "empty";
  /** As it would be typed: with the `#` of a heading, the `>` of a quotation, and the indent and bullet of an item. */
  readonly text: string;
}

/** Bold lines and the items that head others stand below all six levels of true headings. */
const LOW_HEADING = "#######";

const SENTENCE = /[.!?]$/;

/** Each block keeps its number as its line. */
export const readPage: Parser<readonly Block[]> = (blocks, options, findings) => {
  const listed = blocks.filter(isListed).length;
  const paragraphs = blocks.filter(({ kind }) => kind === "paragraph").map(({ text }) => text);
  const bareLines = paragraphs.filter((text) => !SENTENCE.test(text) && wordCount(text) < 5).length;
  // Two numbered instructions do not turn a list of bare lines into prose.
  const hasList = listed > 0 && listed >= bareLines;
  const isBoldRare = blocks.filter(({ kind }) => kind === "bold").length < listed + paragraphs.length;

  const unbulleted = listsWithoutBullets(blocks);

  function isProse(block: Block): boolean {
    const { kind, text } = block;
    // A row such as `Name:` and `Date:` is a form to fill in.
    if (kind === "row") return /^(?:[^\t:]+:[_. ]*(?:\t+|$)){2,}$/.test(text);
    if (kind !== "paragraph") return kind === "contents" || (kind === "quotation" && hasList);
    if (/:$|^\[.*\]$/.test(text) || NUMBERED_HEADING.test(text) || unbulleted.has(block)) return false;
    return hasList || (SENTENCE.test(text) && wordCount(text) > 4 && bareLines > paragraphs.length / 2);
  }

  const listStart = blocks.findIndex(isListed);
  const hasParents = blocks.some(({ kind }, index) => kind === "item" && childrenOf(blocks, index) > 1);
  const doubtful: string[] = [];
  let isUnderHeading = false;
  const lines = blocks.map((block, index) => {
    const { kind, text } = block;
    if (kind === "empty" || (kind === "quotation" && isUnderHeading)) return text;
    isUnderHeading = kind === "heading" || kind === "bold";
    if (kind === "bold" && isBoldRare) return `${LOW_HEADING} ${text}`;
    if (kind === "item" && childrenOf(blocks, index) >= (hasParents ? 1 : 2)) {
      return `${LOW_HEADING}${"#".repeat(1 + indentOf(text))} ${withoutBullet(text)}`;
    }
    if (!isProse(block)) return text;
    findings.passedOver.push({ _tag: "Prose", line: index + 1, text: brief(withoutBullet(text)) });
    // Prose among bare lines, or a few words after a list, could well be meant as entries.
    const next = blocks.slice(index + 1, index + 4).find((each) => each.kind !== "empty");
    const mayBeWords = /^\p{L}+(?:,? \p{L}+)?$/u.test(text) || (itemCount(block) > 1 && !(next && isListed(next)));
    const isAmongEntries = hasList ? index > listStart && mayBeWords : text !== paragraphs[0];
    if (kind === "paragraph" && isAmongEntries) doubtful.push(text);
    return "";
  });
  if (doubtful.length > 0) findings.notices.push({ _tag: "MaybeItem", text: brief(doubtful.join(", ")) });
  return readText(lines.join("\n"), options, findings);
};

function isListed({ kind }: Block): boolean {
  return kind === "item" || kind === "row";
}

/** How many short items a paragraph lists. A sentence lists none. */
function itemCount({ kind, text }: Block): number {
  const items = kind === "paragraph" && !SENTENCE.test(text) ? itemsOf(text) : [];
  return items.every((item) => wordCount(item) <= (items.length > 1 ? 3 : 2)) ? items.length : 0;
}

/** The paragraphs under a heading that lists its words without bullets, beside an equal heading that has them. */
function listsWithoutBullets(blocks: readonly Block[]): Set<Block> {
  const sections: { level: string; blocks: Block[] }[] = [];
  for (const block of blocks) {
    if (block.kind === "heading" || block.kind === "bold")
      sections.push({ level: /^#*/.exec(block.text)![0], blocks: [] });
    else sections.at(-1)?.blocks.push(block);
  }
  const levels = new Set(sections.flatMap(({ level, blocks: own }) => (own.some(isListed) ? level : [])));
  const lists = sections.flatMap(({ level, blocks: own }) => {
    const short = levels.has(level) && !own.some(isListed) ? own.filter(itemCount) : [];
    return short.length > 1 || short.some((block) => itemCount(block) > 1) ? short : [];
  });
  return new Set(lists);
}

/** How many items are nested right after this one, counted up to two. */
function childrenOf(blocks: readonly Block[], index: number): number {
  const indent = indentOf(blocks[index]!.text);
  const isNested = (block: Block | undefined): boolean => block?.kind === "item" && indentOf(block.text) > indent;
  return isNested(blocks[index + 1]) ? 1 + Number(isNested(blocks[index + 2])) : 0;
}

function indentOf(text: string): number {
  return text.search(/\S/);
}
