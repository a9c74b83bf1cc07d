// The pages that an author writes for the front or the back of a book.
import MarkdownIt from "markdown-it";
import { cleanText } from "../text/letters.ts";
import type { Block, Prose } from "./layout/prose.ts";

/** Found before parsing, since Markdown would make a heading of the line above it. */
const NEW_PAGE = /^ {0,3}-{3,}[ \t]*$/m;

const parser = new MarkdownIt({ typographer: true });

export function proseOf(markdown: string): Prose {
  return markdown
    .split(NEW_PAGE)
    .map(blocksOf)
    .filter((blocks) => blocks.length > 0);
}

/** Headings and paragraphs. The item of a list is a paragraph with its bullet or number, and emphasis is dropped. */
function blocksOf(markdown: string): Block[] {
  return parser.parse(markdown, {}).flatMap(({ children, content }, index, tokens) => {
    const before = tokens[index - 1];
    const item = tokens[index - 2];
    const parts = children?.map((part) => ({ hardbreak: "\n", softbreak: " ", image: "" })[part.type] ?? part.content);
    const bullet = item?.type !== "list_item_open" ? "" : item.info ? `${item.info}. ` : "• ";
    const text = parts ? bullet + parts.join("") : content;
    const rank = before?.type === "heading_open" ? Number(before.tag.slice(1)) : undefined;
    return text.trim() ? { rank, lines: text.trim().split("\n").map(cleanText) } : [];
  });
}
