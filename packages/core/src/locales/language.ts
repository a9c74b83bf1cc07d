// All that a language needs, apart from its translations and its lists, is its record in `LOCALES`.

export const LANGUAGES = ["en", "de", "fr", "es"] as const;

/** A language of the messages and built-in lists. It also decides the alphabet and which rude words are blocked. */
export type Language = (typeof LANGUAGES)[number];

/**
 * What a header says of its column. `entry`, `clue` and `group` say so outright. A `subject` is the entry unless another
 * column is, and then it is the clue. An `aside` is neither. A `series` is one of several lists side by side.
 */
export type ColumnRole = "entry" | "clue" | "group" | "subject" | "aside" | "series";

/** Words are parted by commas. Their case and accents do not matter. */
export interface Locale {
  /** In the language itself, so that a reader who is lost can find theirs. */
  readonly name: string;
  /** The letters that count as letters of their own. */
  readonly alphabet: string;
  /** Further letters, which are keys only where accents are strict. */
  readonly accented: string;
  readonly articles: string;
  /** The headers of each kind of column. A plural in -s needs no mention. */
  readonly headers: Readonly<Record<ColumnRole, string>>;
  /** The headers that are hardly ever meant as an entry, as `answer` and `capital` can be. */
  readonly plainHeaders: string;
  /** What a number or a letter follows in a heading, as in `Week 1` and `List B`. */
  readonly headings: string;
  /** The names of a workbook's sheet that explains the others. */
  readonly noteSheets: string;
}

const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const LOCALES: Readonly<Record<Language, Locale>> = {
  en: {
    name: "English",
    alphabet: A_TO_Z,
    accented: "",
    articles: "the,a,an",
    headers: {
      entry:
        "word,term,entry,entries,answer,solution,text,phrase,vocabulary,vocab,keyword,capital,capital city," +
        "capital cities,word list,spelling,spelling word,vocabulary word,key term",
      clue: "clue,hint,definition,meaning,description,question,translation,explanation",
      group: "group,category,categories,topic,theme",
      subject: "country,countries,state,name,city,English,German,French,Spanish,front,back",
      aside:
        "no,nr,n,num,number,id,index,item no,row,date,week,unit,level,difficulty,points,score,page,length,code,count,tag",
      series: "Monday,Tuesday,Wednesday,Thursday,Friday",
    },
    plainHeaders: "word",
    headings: "week,unit,lesson,list,group,set",
    noteSheets: "note,info,about,readme,cover,instruction",
  },
  de: {
    name: "Deutsch",
    alphabet: A_TO_Z,
    accented: "ÄÖÜß",
    articles: "der,die,das,ein,eine",
    headers: {
      entry:
        "Wort,Wörter,Woerter,Begriff,Begriffe,Vokabel,Vokabeln,Antwort,Lösung,Lösungswort,Suchwort,Lernwort," +
        "Lernwörter,Stichwort,Eintrag,Wortliste,Wortschatz,Hauptstadt,Hauptstädte",
      clue: "Hinweis,Hinweise,Tipp,Bedeutung,Beschreibung,Erklärung,Frage,Übersetzung,Umschreibung",
      group: "Gruppe,Kategorie,Thema",
      subject: "Land,Länder,Staat,Stadt,Englisch,Deutsch,Französisch,Spanisch,Vorderseite,Rückseite",
      aside: "Nummer,lfd Nr,Datum,Woche,Lektion,Stufe,Punkte,Seite",
      series: "Montag,Dienstag,Mittwoch,Donnerstag,Freitag",
    },
    plainHeaders: "Wort,Wörter",
    headings: "Woche,Lektion,Liste,Gruppe",
    noteSheets: "Notizen,Anleitung",
  },
  fr: {
    name: "Français",
    alphabet: A_TO_Z,
    accented: "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ",
    articles: "le,la,les,l',un,une,des,du,de la,de l'",
    headers: {
      entry: "mot,terme,réponse,vocabulaire,expression,capitale,liste de mots",
      clue: "indice,signification,sens,traduction,explication,devinette",
      group: "groupe,catégorie",
      subject: "pays,état,nom,ville,anglais,allemand,français,espagnol,recto,verso",
      aside: "numéro,semaine,niveau",
      series: "lundi,mardi,mercredi,jeudi,vendredi",
    },
    plainHeaders: "mot",
    headings: "semaine,leçon,liste,groupe",
    noteSheets: "consigne",
  },
  es: {
    name: "Español",
    alphabet: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    accented: "ÁÉÍÓÚÜ",
    articles: "el,la,los,las,un,una,unos,unas",
    headers: {
      entry: "palabra,término,respuesta,solución,vocabulario,texto,lista de palabras",
      clue: "pista,definición,definiciones,significado,descripción,pregunta,traducción,explicación",
      group: "grupo,categoría,tema",
      subject: "país,países,estado,nombre,ciudad,inglés,alemán,francés,español,anverso,reverso",
      aside: "fecha,semana,nivel,puntos",
      series: "lunes,martes,miércoles,jueves,viernes",
    },
    plainHeaders: "palabra",
    headings: "semana,lección,lista,grupo",
    noteSheets: "nota,instrucciones",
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
