// Which format a text is in. Every parser but that of typed text loads when it is needed.
import { endingOf, type Parser } from "./findings.ts";

interface Format {
  /** The endings of its files. */
  readonly endings?: readonly string[];
  /** What tells it in a text whose name has none of the endings. */
  readonly sign?: RegExp;
  /** What tells it even in a file that is named otherwise. */
  readonly start?: RegExp;
  readonly load: () => Promise<{ readonly read: Parser }>;
}

const FORMATS: readonly Format[] = [
  { start: /^\s*<[^]{0,2000}kvtml\b|^\s*<kvtml\b/, endings: ["kvtml"], load: () => import("./formats/kvtml.ts") },
  { start: /^\s*#(separator|html|columns|\w+ column):/i, load: () => import("./formats/anki.ts") },
  {
    endings: ["json", "jsonl", "ndjson"],
    start: /^\s*(\[\s*(["'“{]|\[\s*["[]|\]\s*$)|\{\s*["}])/,
    load: () => import("./formats/json.ts"),
  },
  { endings: ["yaml", "yml"], sign: /^ *- \w+: .*\r?\n {2,}\w+: /m, load: () => import("./formats/yaml.ts") },
  {
    endings: ["md", "markdown"],
    // Front matter, bold type or a link. Bullets, headings and tables are known in any text.
    sign: /^---\r?\n\w+:|\*\*\p{L}[^*\n]{0,300}\*\*|\]\((#|http)/u,
    load: () => import("./formats/markdown.ts"),
  },
  { endings: ["csv", "tsv"], load: () => import("./formats/csv.ts") },
];

/** Nothing for typed text. */
export function formatOf(text: string, name: string | undefined): Format | undefined {
  const ending = endingOf(name);
  return (
    FORMATS.find(({ start }) => start?.test(text)) ??
    FORMATS.find(({ endings }) => endings?.includes(ending)) ??
    FORMATS.find(({ sign }) => sign?.test(text))
  );
}
