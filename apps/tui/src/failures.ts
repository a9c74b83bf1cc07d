import type { CommonError } from "@wordnook/core/engine";
import { errorsOfGames } from "@wordnook/core/games";
import type { LearnError } from "@wordnook/core/learn";
import type { ListError } from "@wordnook/core/lists";
import { asFlag, sentenceFor } from "@wordnook/core/locales";
import type { BatchFailure, UnknownEnding } from "@wordnook/core/make";
import type { BadBackup } from "@wordnook/core/progress";
import type { StoreFailed } from "@wordnook/core/services";
import type { CliError } from "./errors.ts";
import type { Messages } from "./messages/index.ts";
import { printable } from "./platform/output.ts";

/** Everything that a command can fail with. */
export type Failure =
  | CommonError
  | ListError
  | BatchFailure
  | UnknownEnding
  | BadBackup
  | StoreFailed
  | LearnError
  | CliError;

const MISUSES: readonly Failure["_tag"][] = [
  "BadDate",
  "BadOption",
  "OptionClash",
  "NeedsCapitals",
  "TwoLists",
  "UnusableMessage",
  "BadPaper",
  "NeedsBook",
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
export function explain(failure: Failure, messages: Messages): string {
  const { common, list, make, progress, cli } = messages;
  const wording = {
    ...common.errors,
    ...list.errors,
    ...errorsOfGames(messages),
    ...make.errors,
    ...progress.errors,
    ...messages.learn.errors,
    ...cli.errors,
  };
  const advice = failure._tag === "NoUsableEntry" ? failure.notices : [];
  const lines = [
    sentenceFor<Failure>(wording, failure, asFlag),
    ...advice.map((notice) => sentenceFor(list.notices, notice, asFlag)),
  ];
  return printable(lines.join("\n"));
}

/** 2 for a mistake in the command line, and 1 for a job that could not be done. */
export function statusOf(failure: Failure): number {
  return MISUSES.includes(failure._tag) ? 2 : 1;
}
