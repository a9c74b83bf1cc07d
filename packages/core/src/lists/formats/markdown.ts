// Markdown. The library parses one line at a time: its tree for a whole document takes several times as long as all other reading.
import MarkdownIt from "markdown-it";
import type { Parser } from "../findings.ts";
import { LINE_END, withoutBullet } from "../typed/lines.ts";
import { htmlReader } from "./markup.ts";
import { type Block, readPage } from "./page.ts";

const FRONT_MATTER = /^(---|\+\+\+)(?:\r\n?|\n)[^]*?[\r\n](?:\1|\.\.\.) *(?![^\r\n])/;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const FENCE = /^\s*(```|~~~)/;
const RULE = /^ {0,3}([-=*_])(?: *\1){2,} *$/;
/** A line of a table of contents, or one that only leads back to it. */
const INNER_LINK = /^[*_]*\[[^\]]*\]\(#[^)]*\)[*_]*\s*$/;
/** By far the most common markup in a list, and a parse of each line for it alone would double the time. */
const BOLD_WORDS = /(?<![*\\])\*\*(\p{L}+(?: \p{L}+){0,9})\*\*(?!\*)/gu;
const MARKUP = /[*_`~[<&\\]/;
/** No entry and clue are longer, and the parser is spared a line that could be slow. */
const MAX_LINE = 5000;

const parser = new MarkdownIt({ html: true });
const textOfHtml = htmlReader();

export const read: Parser = (markdown, options, findings) => {
  const blank = (part: string): string => part.replace(/[^\r\n]/g, "");
  const lines = markdown.replace(FRONT_MATTER, blank).replace(COMMENT, blank).split(LINE_END);
  return readPage(lines.map(blockOf), options, findings);
};

function blockOf(line: string, index: number, lines: readonly string[]): Block {
  const bare = withoutBullet(line);
  const text = FENCE.test(line) || RULE.test(line) ? "" : inline(line).trimEnd();
  if (!text) return { kind: "empty", text };
  if (line.startsWith("#")) return { kind: "heading", text: text.replace(/ #+$/, "") };
  if (/^\s*>/.test(line)) return { kind: "quotation", text };
  if (INNER_LINK.test(bare)) return { kind: "contents", text };
  if (bare !== line) return { kind: "item", text };
  if (line.includes("|")) return { kind: "row", text };
  const underline = lines[index - 1]?.trim() ? undefined : /^(-{3,}|={3,}) *$/.exec(lines[index + 1] ?? "")?.[0];
  if (underline) return { kind: "heading", text: `${underline.startsWith("=") ? "#" : "##"} ${text}` };
  return { kind: /^(\*\*|__)[^*_]+\1:? *$/.test(line) ? "bold" : "paragraph", text };
}

function inline(source: string): string {
  const line = source.replace(BOLD_WORDS, "$1");
  if (!MARKUP.test(line) || line.length > MAX_LINE) return line;
  // The bullet is no emphasis, and an escaped bar must still be told from those of a table.
  const text = withoutBullet(line);
  const tokens: ReturnType<typeof parser.parseInline> = [];
  parser.inline.parse(text.replaceAll("\\|", "\\\\|"), parser, {}, tokens);
  const pieces = tokens.map(({ type, content }) =>
    type === "html_inline" ? textOfHtml(content) : type === "image" ? "" : content,
  );
  return line.slice(0, line.length - text.length) + pieces.join("");
}
