// A Markdown or Word document is read as the text that it shows, without the prose around its lists and tables.
import { brief, type Parser, wordCount } from "../findings.ts";
import { NUMBERED_HEADING } from "../groups.ts";
import { readText } from "../text.ts";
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
  const isListed = ({ kind }: Block): boolean => kind === "item" || kind === "row";
  const listed = blocks.filter(isListed).length;
  const paragraphs = blocks.filter(({ kind }) => kind === "paragraph").map(({ text }) => text);
  const bareLines = paragraphs.filter((text) => !SENTENCE.test(text) && wordCount(text) < 5).length;
  // Two numbered instructions do not turn a list of bare lines into prose.
  const hasList = listed > 0 && listed >= bareLines;
  const isBoldRare = blocks.filter(({ kind }) => kind === "bold").length < listed + paragraphs.length;

  function isProse({ kind, text }: Block): boolean {
    // A row such as `Name:` and `Date:` is a form to fill in.
    if (kind === "row") return /^(?:[^\t:]+:[_. ]*(?:\t+|$)){2,}$/.test(text);
    if (kind !== "paragraph") return kind === "contents" || (kind === "quotation" && hasList);
    if (/:$|^\[.*\]$/.test(text) || NUMBERED_HEADING.test(text)) return false;
    return hasList || (SENTENCE.test(text) && wordCount(text) > 4 && bareLines > paragraphs.length / 2);
  }

  const listStart = blocks.findIndex(isListed);
  const doubtful: string[] = [];
  let isUnderHeading = false;
  const lines = blocks.map((block, index) => {
    const { kind, text } = block;
    if (kind === "empty" || (kind === "quotation" && isUnderHeading)) return text;
    isUnderHeading = kind === "heading" || kind === "bold";
    if (kind === "bold" && isBoldRare) return `${LOW_HEADING} ${text}`;
    if (kind === "item" && headsItems(blocks, index)) {
      return `${LOW_HEADING}${"#".repeat(1 + indentOf(text))} ${withoutBullet(text)}`;
    }
    if (!isProse(block)) return text;
    findings.passedOver.push({ _tag: "Prose", line: index + 1, text: brief(withoutBullet(text)) });
    if (kind === "paragraph" && index > listStart && /^\p{L}+(?:,? \p{L}+)?$/u.test(text)) doubtful.push(text);
    return "";
  });
  if (doubtful.length > 0) findings.notices.push({ _tag: "MaybeItem", text: brief(doubtful.join(", ")) });
  return readText(lines.join("\n"), options, findings);
};

/** Whether two or more items are nested under this one. */
function headsItems(blocks: readonly Block[], index: number): boolean {
  const indent = indentOf(blocks[index]!.text);
  const isNested = (block: Block | undefined): boolean => block?.kind === "item" && indentOf(block.text) > indent;
  return isNested(blocks[index + 1]) && isNested(blocks[index + 2]);
}

function indentOf(text: string): number {
  return text.search(/\S/);
}
