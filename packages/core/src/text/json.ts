// The outline of a JSON text, for where it is too deep or too damaged to be parsed.

/** The brackets and commas outside strings, each with the number of brackets that are open after it. */
export function* bracketsIn(text: string): Generator<{ mark: string; index: number; depth: number }> {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index]!;
    if (mark === '"') isInString = !isInString;
    else if (isInString) index += Number(mark === "\\");
    else if (mark === "{" || mark === "[") yield { mark, index, depth: ++depth };
    else if (mark === "}" || mark === "]") yield { mark, index, depth: --depth };
    else if (mark === ",") yield { mark, index, depth };
  }
}

export function isDeeperThan(most: number, text: string): boolean {
  for (const { depth } of bracketsIn(text)) if (depth > most) return true;
  return false;
}

/** The keys of parsed JSON that has not been checked yet. Anything but an object has none. */
export function fieldsOf(parsed: unknown): Readonly<Record<string, unknown>> {
  return typeof parsed === "object" && parsed !== null ? (parsed as Record<string, unknown>) : {};
}
