// What a line of a list can be besides an entry.
export const LINE_END = /\r\n?|[\n\v\u2028\u2029]/;

/** U+F0B7 is the bullet that Word puts on the clipboard. */
const MARKER = /^\s*(?:[•◦▪●‣\uf0b7]|(?:[-–—*+·]|\(?(?:\d+|[a-z])\)|\d+\.)(?=\s|$)|\d+[.)](?=\p{L}{2}))\s*/u;

/** Takes off a bullet or a list number. */
export function unmarked(line: string): string {
  return line.replace(MARKER, "");
}

export function isHeading(line: string): boolean {
  return line.startsWith("#") || line.endsWith(":");
}

/** Whether more than half pass the test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
