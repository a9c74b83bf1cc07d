// From the system's errors to Wordnook's own.
import { FileUnreadable } from "@wordnook/core/services";
import { CannotWrite } from "../errors.ts";

const READ_FAULTS: Readonly<Record<string, FileUnreadable["reason"]>> = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  ENAMETOOLONG: "missing",
  EISDIR: "folder",
  EACCES: "denied",
  EPERM: "denied",
};

const WRITE_FAULTS: Readonly<Record<string, CannotWrite["reason"]>> = {
  ENOENT: "noFolder",
  ENOTDIR: "noFolder",
  EISDIR: "folder",
  EACCES: "denied",
  EPERM: "denied",
  EBUSY: "denied",
  EROFS: "denied",
  ENOSPC: "full",
  EDQUOT: "full",
};

/** The system's name for what went wrong, such as `ENOENT`. */
export function codeOf(cause: unknown): string | undefined {
  return cause instanceof Error && "code" in cause ? String(cause.code) : undefined;
}

/** What went wrong in one line, without the call and the path that Node appends. */
export function detailOf(cause: unknown): string {
  return (cause instanceof Error ? cause.message : String(cause)).replace(/, \w+( '.*)?$|\n.*/s, "");
}

export function unreadable(name: string, cause: unknown): FileUnreadable {
  const reason = READ_FAULTS[codeOf(cause) ?? ""];
  return new FileUnreadable(reason ? { name, reason } : { name, reason: "failed", detail: detailOf(cause) });
}

export function cannotWrite(file: string, cause: unknown): CannotWrite {
  const reason = WRITE_FAULTS[codeOf(cause) ?? ""];
  return new CannotWrite(reason ? { file, reason } : { file, reason: "failed", detail: detailOf(cause) });
}
