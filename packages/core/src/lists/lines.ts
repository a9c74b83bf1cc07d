// What a line of a list can be besides an entry.
export const LINE_END = /\r\n?|[\n\v\u2028\u2029]/;

const QUOTING = /^\s*>[> ]{0,20}(?: |$)/;
/** Word puts its bullets on the clipboard as U+F0B7, U+F0A7, or an `o` before a tab. */
const MARKER =
  /^\s*(?:[•◦▪●‣➢✓☐\uf0b7\uf0a7]|o\t|(?:[-–—*+·]|\(?(?:\d+|[a-z])\)|\d+\.)(?=\s|$)|\d+[.)](?=\p{L}{2}))\s*/u;
/** `Week 1: cat, dog, fish` numbers a row of words. */
const ROW_LABEL = /^\s*(?:week|woche|semaine|semana|unit|lesson|list[ae]?) \d+ ?: (?=.*[,;])/i;

/** Takes off an e-mail's `>`, and a bullet or a list number. */
export function unmarked(line: string): string {
  return line.replace(QUOTING, "").replace(MARKER, "").replace(ROW_LABEL, "");
}

export function isHeading(line: string): boolean {
  return line.startsWith("#") || line.endsWith(":");
}

/** Whether more than half pass the test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
