/** The system's name for what went wrong, such as `ENOENT`. */
export function codeOf(cause: unknown): string | undefined {
  return cause instanceof Error && "code" in cause ? String(cause.code) : undefined;
}

/** What went wrong in one line, without the call and the path that Node appends. */
export function detailOf(cause: unknown): string {
  return (cause instanceof Error ? cause.message : String(cause)).replace(/, \w+( '.*)?$|\n.*/s, "");
}
