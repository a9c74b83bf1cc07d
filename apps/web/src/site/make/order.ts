import type { Language } from "@wordnook/core/locales";
import type { JobProgress } from "@wordnook/core/make";
import type { Values } from "../form/choices.ts";
import type { ListFile } from "../form/drafts.ts";
// What the form asks of the worker, and what it gets back. All of it is plain data.

export interface Draft {
  /** Of the messages. The puzzle's own language is among the values. */
  readonly language: Language;
  readonly values: Values;
  readonly file: ListFile | undefined;
}

/** How a list was read, in words. */
export interface Report {
  readonly entryCount: number;
  readonly skippedCount: number;
  /** Only the first of a long run. */
  readonly skipped: readonly { readonly line: number; readonly text: string; readonly reason: string }[];
  readonly passedOver: readonly string[];
  readonly notices: readonly string[];
  readonly sheets: readonly string[];
  readonly columns: readonly string[];
}

export interface Made {
  /** The first puzzle. One that is too large for paper still has its code. */
  readonly preview: {
    readonly report: Report;
    readonly count: number;
    readonly code: string;
    readonly pages: string[];
  };
  /** Every page, as SVG. */
  readonly print: { readonly pages: string[] };
  readonly download: { readonly file: File };
}

export type Task = keyof Made;

/** As much as could be made, and why not more. */
export type Reply<Of extends Task> = Partial<Made[Of]> & { readonly problem?: string };

export interface Order extends Draft {
  readonly task: Task;
}

export type Post = { readonly progress: JobProgress } | { readonly reply: Reply<Task> };
