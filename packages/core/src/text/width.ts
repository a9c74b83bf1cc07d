import stringWidth from "fast-string-width";

/** How many columns of a terminal a text takes: two for 猫, none for a combining accent or Persian's non-joiner. */
export function displayWidth(text: string): number {
  return stringWidth(text.replaceAll("\u200c", ""));
}
