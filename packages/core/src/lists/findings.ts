// What every step of reading shares: what it is told, what it reports, and what it hands on.
import type * as Effect from "effect/Effect";
import type { LoadFailed } from "../services/files.ts";
import { cleanText, lower } from "../text/letters.ts";
import type { ListError, Notice, PassedOver, ReadOptions, Skipped } from "./list.ts";

/** What the steps have to tell about a list, besides its entries. */
export interface Findings {
  readonly skipped: Skipped[];
  readonly passedOver: PassedOver[];
  readonly notices: Notice[];
  /** By the path of their group. */
  readonly quotations: Map<string, string>;
  sheets: readonly string[];
  columns: readonly string[];
  /** The flags of the options that had something to act on. */
  readonly usedOptions: Set<string>;
}

/** What was taken for an entry, before the game has checked it. Its texts are clean, and may be empty. */
export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly clue?: string | undefined;
  /** A path: see `subgroup`. */
  readonly group?: string | undefined;
}

export type Parsing = Effect.Effect<readonly Candidate[], ListError | LoadFailed>;

/** The reader of one format. */
export type Parser<Source = string> = (source: Source, options: ReadOptions, findings: Findings) => Parsing;

/** Whether more than half pass the test. */
export function most<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): boolean {
  return items.reduce((count, item, index) => count + (test(item, index) ? 1 : 0), 0) > items.length / 2;
}

/** Short enough to quote in a message. */
export function brief(text: string): string {
  return cleanText(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

/** A name's ending, also in a URL with a query, and in one that asks for `output=csv`. */
export function endingOf(name = ""): string {
  return /=([ct]sv|xlsx)(?:$|[&#])/.exec(name)?.[1] ?? /\.(\w+)(?:$|[?#])/.exec(lower(name))?.[1] ?? "";
}

/** Takes off what a terminal's output has around a coloured word. */
export function withoutColours(text: string): string {
  // oxlint-disable-next-line no-control-regex -- a colour starts with an escape
  return text.replace(/\x1b\[[\d;]*m/g, "");
}

/** Counts no further than any rule needs. */
export function wordCount(cell: string): number {
  return cell.split(" ", 9).length;
}

/** Whether the options name a column, and so say that the list is a table. */
export function asksForColumn({ column, clueColumn = "none" }: ReadOptions): boolean {
  return column !== undefined || clueColumn !== "none";
}
