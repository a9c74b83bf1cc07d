// The headers of a column of entries. They stand apart from the other names because a plain list is checked for them too.
import type { Language } from "../../locales/language.ts";
import { skeleton } from "../../text/letters.ts";

const NAMES: Readonly<Record<Language, string>> = {
  en:
    "word,term,entry,entries,answer,solution,text,phrase,vocabulary,vocab,keyword,capital,capital city," +
    "capital cities,word list,spelling,spelling word,vocabulary word,key term",
  de:
    "Wort,Wörter,Woerter,Begriff,Begriffe,Vokabel,Vokabeln,Antwort,Lösung,Lösungswort,Suchwort,Lernwort," +
    "Lernwörter,Stichwort,Eintrag,Wortliste,Wortschatz,Hauptstadt,Hauptstädte",
  fr: "mot,terme,réponse,vocabulaire,expression,capitale,liste de mots",
  es: "palabra,término,respuesta,solución,vocabulario,texto,lista de palabras",
};

/** Makes a test for some names, parted by commas. Case, accents and a plural in -s do not matter. */
export function oneOfNames(lists: readonly string[]): (cell: string) => boolean {
  const keyOf = (name: string): string => skeleton(name).replace(/(?<=..)S$/, "");
  // Made on first use, since most starts read no list of the user's own.
  let keys: ReadonlySet<string> | undefined;
  return (cell) => cell.length <= 40 && (keys ??= new Set(lists.join().split(",").map(keyOf))).has(keyOf(cell));
}

export const namesEntries = oneOfNames(Object.values(NAMES));
