export const LANGUAGES = ["en", "de", "fr", "es"] as const;

/** A language of the messages and built-in lists. It also decides the alphabet and which rude words are blocked. */
export type Language = (typeof LANGUAGES)[number];

/** The language of a tag such as `de-AT` or `fr_FR.UTF-8`, if Wordnook speaks it. */
export function languageOf(tag: string): Language | undefined {
  return LANGUAGES.find((language) => new RegExp(`^${language}($|[-_.@])`, "i").test(tag.trim()));
}
