import type { CliError } from "@wordnook/core/messages/en/cli";
import * as Data from "effect/Data";

type Fields<Tag extends CliError["_tag"]> = Omit<Extract<CliError, { _tag: Tag }>, "_tag">;

export class UnknownCommand extends Data.TaggedError("UnknownCommand")<Fields<"UnknownCommand">> {}
export class UnknownOption extends Data.TaggedError("UnknownOption")<Fields<"UnknownOption">> {}
export class ForeignOption extends Data.TaggedError("ForeignOption")<Fields<"ForeignOption">> {}
export class MissingValue extends Data.TaggedError("MissingValue")<Fields<"MissingValue">> {}
export class UnwantedValue extends Data.TaggedError("UnwantedValue")<Fields<"UnwantedValue">> {}
export class MissingOperand extends Data.TaggedError("MissingOperand")<Fields<"MissingOperand">> {}
export class NeedsFile extends Data.TaggedError("NeedsFile")<Fields<"NeedsFile">> {}
export class ExtraOperand extends Data.TaggedError("ExtraOperand")<Fields<"ExtraOperand">> {}
export class UnknownEnding extends Data.TaggedError("UnknownEnding")<Fields<"UnknownEnding">> {}
export class PdfToTerminal extends Data.TaggedError("PdfToTerminal") {}
export class CannotWrite extends Data.TaggedError("CannotWrite")<Fields<"CannotWrite">> {}
export class CannotServe extends Data.TaggedError("CannotServe")<Fields<"CannotServe">> {}
export class NothingToResume extends Data.TaggedError("NothingToResume") {}
export class Crash extends Data.TaggedError("Crash")<Fields<"Crash">> {}
