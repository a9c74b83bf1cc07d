export const LANGUAGES = ["en", "de", "fr", "es"] as const;

/** A language of the messages and built-in lists. It also decides the alphabet and which rude words are blocked. */
export type Language = (typeof LANGUAGES)[number];

/** The language of a tag such as `de-AT` or `fr_FR.UTF-8`, if Wordnook speaks it. */
export function languageOf(tag: string): Language | undefined {
  const primary = tag
    .trim()
    .split(/[-_.@]/)[0]
    ?.toLowerCase();
  return LANGUAGES.find((language) => language === primary);
}
