// The languages, and what the rules need to know of each.

export const LANGUAGES = ["en", "de", "fr", "es"] as const;

/** A language of the messages and built-in lists. It also decides the alphabet and which rude words are blocked. */
export type Language = (typeof LANGUAGES)[number];

/** Words are parted by commas. Their case and accents do not matter. */
export interface Locale {
  /** In the language itself, so that a reader who is lost can find theirs. */
  readonly name: string;
  /** The letters that count as letters of their own. */
  readonly alphabet: string;
  /** Further letters, which are keys only where accents are strict. */
  readonly accented: string;
  readonly articles: string;
  /** Those that vocabulary lists join with a slash, as in `he/she is`. */
  readonly pronouns: string;
  /** What a number or a letter follows in a heading, as in `Week 1` and `List B`. */
  readonly headings: string;
}

const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const LOCALES: Readonly<Record<Language, Locale>> = {
  en: {
    name: "English",
    alphabet: A_TO_Z,
    accented: "",
    articles: "the,a,an",
    pronouns: "i,you,he,she,it,we,they",
    headings: "week,unit,lesson,list,group,set,part,chapter",
  },
  de: {
    name: "Deutsch",
    alphabet: A_TO_Z,
    accented: "ÄÖÜß",
    articles: "der,die,das,ein,eine",
    pronouns: "er,sie,es,man",
    headings: "Woche,Lektion,Liste,Gruppe,Teil,Kapitel",
  },
  fr: {
    name: "Français",
    alphabet: A_TO_Z,
    accented: "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ",
    articles: "le,la,les,l',un,une,des,du,de la,de l'",
    pronouns: "il,elle,on,ils,elles",
    headings: "semaine,leçon,liste,groupe,unité,partie,chapitre",
  },
  es: {
    name: "Español",
    alphabet: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    accented: "ÁÉÍÓÚÜ",
    articles: "el,la,los,las,un,una,unos,unas",
    pronouns: "él,ella,usted,ellos,ellas,ustedes",
    headings: "semana,lección,lista,grupo,unidad,parte,capítulo",
  },
};

/** One kind of word in every language, since a list need not be in the language of the messages. */
export function inAnyLanguage(words: (locale: Locale) => string): string[] {
  return Object.values(LOCALES).flatMap((locale) => words(locale).split(","));
}

/** The language of a tag such as `de-AT` or `fr_FR.UTF-8`, if Wordnook speaks it. */
export function languageOf(tag: string): Language | undefined {
  return LANGUAGES.find((language) => new RegExp(`^${language}($|[-_.@])`, "i").test(tag.trim()));
}
