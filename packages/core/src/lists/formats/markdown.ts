// Markdown, as the text that it shows. Its lists, headings and tables are then read like those of any typed text.
// The library parses one line at a time: its tree for a whole document takes several times as long as all other reading.
import MarkdownIt from "markdown-it";
import { brief, type Findings, LINE_END, withoutBullet } from "../table.ts";
import { htmlReader } from "./markup.ts";

const FRONT_MATTER = /^(---|\+\+\+)(?:\r\n?|\n)[^]*?[\r\n](?:\1|\.\.\.) *(?![^\r\n])/;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const FENCE = /^\s*(```|~~~)/;
const RULE = /^ {0,3}([-=*_])(?: *\1){2,} *$/;
/** By far the most common markup in a list, and a parse of each line for it alone would double the time. */
const BOLD_WORDS = /(?<![*\\])\*\*(\p{L}+(?: \p{L}+){0,9})\*\*(?!\*)/gu;
/** Indented or quoted, ended like a sentence, or four words in a row. */
const PROSE = /^[\s>]|[.!?]$|^(?:[^\s,;]+ ){3}/;
const MARKUP = /[*_`~[<&\\]/;
/** No entry and clue are longer, and the parser is spared a line that could be slow. */
const MAX_LINE = 5000;

const parser = new MarkdownIt({ html: true });
const textOfHtml = htmlReader();

/** The lines keep their numbers. */
export function withoutMarkup(markdown: string, { passedOver, quotations }: Findings): string {
  const blank = (part: string): string => part.replace(/[^\r\n]/g, "");
  const lines = markdown.replace(FRONT_MATTER, blank).replace(COMMENT, blank).split(LINE_END);
  const isListed = (line: string): boolean =>
    line.includes("|") || (withoutBullet(line) !== line && !/^\s*>/.test(line));
  const hasList = lines.some((line) => !RULE.test(line) && isListed(line));

  let heading = "";
  const shown = lines.map((line, index) => {
    if (heading && line.startsWith(">")) {
      const earlier = quotations.at(-1)?.group === heading ? quotations.pop()!.text : "";
      quotations.push({ group: heading, text: `${earlier} ${withoutBullet(inline(line))}`.trim() });
      return "";
    }
    if (line.trim()) heading = line.startsWith("#") ? brief(inline(line).replace(/^#+/, "")) : "";
    if (!line.trim() || FENCE.test(line) || RULE.test(line)) return "";
    const isUnderlined =
      /^(-{3,}|={3,}) *$/.test(lines[index + 1] ?? "") && !lines[index - 1]?.trim() && !isListed(line);
    if (isUnderlined || line.startsWith("#")) return `${isUnderlined ? "# " : ""}${inline(line).replace(/ #+ *$/, "")}`;
    if (!hasList) return inline(line);
    const text = inline(line);
    if (isListed(line)) return headsItems(lines, index) ? `# ${withoutBullet(text)}` : text;
    // Beside a list, a line that is all bold is a heading, and a sentence is about the list.
    if (/^(\*\*|__)[^*_]+\1 *$/.test(line)) return `# ${text}`;
    if (!PROSE.test(text)) return text;
    if (text.trim()) passedOver.push({ _tag: "Prose", line: index + 1, text: brief(text) });
    return "";
  });
  return shown.join("\n");
}

/** Whether two or more items are nested under this one. */
function headsItems(lines: readonly string[], index: number): boolean {
  const [line = "", ...next] = lines.slice(index, index + 3);
  const isNested = (other: string): boolean => other.search(/\S/) > line.search(/\S/) && withoutBullet(other) !== other;
  return next.length === 2 && next.every(isNested);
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
