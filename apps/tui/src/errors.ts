// What only the command line can fail with.
import * as Data from "effect/Data";

interface InCommand {
  /** Absent for `wordnook` alone. */
  readonly command: string | undefined;
}

interface Mistyped {
  readonly typed: string;
  readonly suggestion: string | undefined;
}

export class UnknownCommand extends Data.TaggedError("UnknownCommand")<Mistyped> {}
export class UnknownOption extends Data.TaggedError("UnknownOption")<Mistyped & InCommand> {}
export class ForeignOption extends Data.TaggedError("ForeignOption")<
  InCommand & { readonly option: string; readonly takers: readonly string[] }
> {}
export class MissingValue extends Data.TaggedError("MissingValue")<{ readonly option: string }> {}
export class UnwantedValue extends Data.TaggedError("UnwantedValue")<{ readonly option: string }> {}
export class MissingOperand extends Data.TaggedError("MissingOperand")<{
  readonly command: string;
  readonly example: string;
}> {}
export class NeedsFile extends Data.TaggedError("NeedsFile")<{ readonly option: string }> {}
export class ExtraOperand extends Data.TaggedError("ExtraOperand")<{
  readonly command: string;
  readonly typed: string;
}> {}
export class PdfToTerminal extends Data.TaggedError("PdfToTerminal") {}
export class NothingToResume extends Data.TaggedError("NothingToResume") {}
export class Crash extends Data.TaggedError("Crash")<{ readonly detail: string }> {}

export class CannotWrite extends Data.TaggedError("CannotWrite")<{
  readonly file: string;
  readonly reason: "noFolder" | "folder" | "denied" | "full" | "isInput" | "notBackup" | "notOwn" | "failed";
  readonly detail?: string;
}> {}

export class CannotServe extends Data.TaggedError("CannotServe")<{
  readonly address: string;
  readonly reason: "inUse" | "denied" | "noAddress" | "failed";
  readonly detail?: string;
}> {}

export type CliError =
  | UnknownCommand
  | UnknownOption
  | ForeignOption
  | MissingValue
  | UnwantedValue
  | MissingOperand
  | NeedsFile
  | ExtraOperand
  | PdfToTerminal
  | NothingToResume
  | Crash
  | CannotWrite
  | CannotServe;
