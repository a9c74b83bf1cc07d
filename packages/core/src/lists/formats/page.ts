// A Markdown or Word document is read as the text that it shows, without the prose around its lists and tables.
import { brief, type Parser } from "../findings.ts";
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

/** Each block keeps its number as its line. */
export const readPage: Parser<readonly Block[]> = (blocks, options, findings) => {
  const count = (test: (block: Block) => boolean): number => blocks.filter(test).length;
  const listed = count(({ kind }) => kind === "item" || kind === "row");
  // A box for the pupil's name or two numbered instructions do not turn a list of bare lines into prose.
  const hasList =
    listed > 0 && listed >= count(({ kind, text }) => kind === "paragraph" && !/[.!?]$|(?: \S+){4}/.test(text));
  const boldHeads = count(({ kind }) => kind === "bold") < listed + count(({ kind }) => kind === "paragraph");

  let isUnderHeading = false;
  const lines = blocks.map(({ kind, text }, index) => {
    const isMotto = kind === "quotation" && isUnderHeading;
    if (kind !== "empty" && !isMotto) isUnderHeading = kind === "heading" || kind === "bold";
    if (kind === "bold" && boldHeads) return `${LOW_HEADING} ${text}`;
    if (kind === "item" && headsItems(blocks, index)) {
      return `${LOW_HEADING}${"#".repeat(1 + indentOf(text))} ${withoutBullet(text)}`;
    }
    const isHeading = /:$|^\[.*\]$/.test(text) || NUMBERED_HEADING.test(text);
    const isBeside = (kind === "paragraph" && !isHeading) || (kind === "quotation" && !isMotto);
    // A row such as `Name:` and `Date:` is a form to fill in.
    const isForm = kind === "row" && /^(?:[^\t:]+:[_. ]*(?:\t+|$)){2,}$/.test(text);
    if (kind !== "contents" && !isForm && !(hasList && isBeside)) return text;
    findings.passedOver.push({ _tag: "Prose", line: index + 1, text: brief(withoutBullet(text)) });
    return "";
  });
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
