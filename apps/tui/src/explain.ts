import type { JobFailure } from "@wordnook/core/make/write";
import type { Messages } from "@wordnook/core/messages/catalogue";
import type { CliError } from "@wordnook/core/messages/en/cli";
import type { CommonError } from "@wordnook/core/messages/en/common";
import { asFlag, word } from "@wordnook/core/messages/wording";
import type { StoreFailed } from "@wordnook/core/ports";
import type { BadBackup } from "@wordnook/core/progress/backup";
import type { BadMask } from "@wordnook/core/salad/options";
import type { ListError } from "@wordnook/core/words/list";
import { printable } from "./system/output.ts";

/** Everything that a command can fail with. */
export type Failure = CommonError | ListError | BadMask | JobFailure | BadBackup | StoreFailed | CliError;

const MISUSES: readonly Failure["_tag"][] = [
  "BadOption",
  "OptionClash",
  "NeedsCapitals",
  "TwoLists",
  "UnusableMessage",
  "UnknownCommand",
  "UnknownOption",
  "ForeignOption",
  "MissingValue",
  "UnwantedValue",
  "MissingOperand",
  "NeedsFile",
  "ExtraOperand",
  "UnknownEnding",
  "PdfToTerminal",
];

/** One or more lines that are safe to show in a terminal. */
export function explain(failure: Failure, { common, list, generator, print, progress, cli }: Messages): string {
  const wording = {
    ...common.errors,
    ...list.errors,
    ...generator.errors,
    ...print.errors,
    ...progress.errors,
    ...cli.errors,
  };
  const advice = failure._tag === "NoUsableEntry" ? failure.notices : [];
  const lines = [
    word<Failure>(wording, failure, asFlag),
    ...advice.map((notice) => word(list.notices, notice, asFlag)),
  ];
  return printable(lines.join("\n"));
}

/** 2 for a mistake in the command line, and 1 for a job that could not be done. */
export function statusOf(failure: Failure): number {
  return MISUSES.includes(failure._tag) ? 2 : 1;
}
