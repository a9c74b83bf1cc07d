// What a header says of its column, in any of the languages.
import type { Language } from "../../locales/language.ts";
import { NUMBERED_HEADING, sameName } from "../groups.ts";
import { namesEntries, oneOfNames } from "./entry-names.ts";

/**
 * `entry`, `clue` and `group` say so outright. A `subject` is the entry unless another column is, and then it is the
 * clue. An `aside` is neither. A `parallel` column is one of several lists side by side.
 */
export type ColumnRole = "entry" | "clue" | "group" | "subject" | "aside" | "parallel";

/** `word` is hardly ever meant as an entry, as `answer` can be. `notes` names a sheet that explains the others. */
type NameKind = Exclude<ColumnRole, "entry"> | "word" | "notes";

const NAMES: Readonly<Record<Language, Readonly<Record<NameKind, string>>>> = {
  en: {
    clue: "clue,hint,definition,meaning,description,question,Q,translation,explanation",
    group: "group,category,categories,topic,theme",
    subject: "country,countries,state,name,city,English,German,French,Spanish,front,back",
    aside:
      "no,nr,n,num,number,id,index,item no,row,date,week,unit,level,difficulty,points,score,page,length,code,count,tag",
    parallel: "Monday,Tuesday,Wednesday,Thursday,Friday",
    word: "word",
    notes: "note,info,about,readme,cover,instruction",
  },
  de: {
    clue: "Hinweis,Hinweise,Tipp,Bedeutung,Beschreibung,Erklärung,Frage,Übersetzung,Umschreibung",
    group: "Gruppe,Kategorie,Thema",
    subject: "Land,Länder,Staat,Stadt,Englisch,Deutsch,Französisch,Spanisch,Vorderseite,Rückseite",
    aside: "Nummer,lfd Nr,Datum,Woche,Lektion,Stufe,Punkte,Seite",
    parallel: "Montag,Dienstag,Mittwoch,Donnerstag,Freitag",
    word: "Wort,Wörter",
    notes: "Notizen,Anleitung",
  },
  fr: {
    clue: "indice,signification,sens,traduction,explication,devinette",
    group: "groupe,catégorie",
    subject: "pays,état,nom,ville,anglais,allemand,français,espagnol,recto,verso",
    aside: "numéro,semaine,niveau",
    parallel: "lundi,mardi,mercredi,jeudi,vendredi",
    word: "mot",
    notes: "consigne",
  },
  es: {
    clue: "pista,definición,definiciones,significado,descripción,pregunta,traducción,explicación",
    group: "grupo,categoría,tema",
    subject: "país,países,estado,nombre,ciudad,inglés,alemán,francés,español,anverso,reverso",
    aside: "fecha,semana,nivel,puntos",
    parallel: "lunes,martes,miércoles,jueves,viernes",
    word: "palabra",
    notes: "nota,instrucciones",
  },
};

function named(kind: NameKind): (cell: string) => boolean {
  return oneOfNames(Object.values(NAMES).map((names) => names[kind]));
}

export const isWordHeader = named("word");
export const namesNotes = named("notes");

/** Of a name in several parts, the first of these that any part has counts: `ClueText` holds clues. */
const ROLES = (["clue", "group", "entry", "subject", "parallel", "aside"] as const).map((role) => ({
  role,
  isName: role === "entry" ? namesEntries : named(role),
}));

/** Any short word with a number, such as `Woche 12 (Mai)`. */
const NUMBERED = /^\p{L}{1,12}\.? ?\d{1,2}(?![\p{L}\d])/u;

export function roleOf(cell: string): ColumnRole | undefined {
  if (cell.length > 40) return undefined;
  if (/^(#|№|n\.? ?[°º])$/i.test(cell)) return "aside";
  if (NUMBERED.test(cell) || NUMBERED_HEADING.test(cell)) return "parallel";
  const name = cell.replace(/\(.*\)$/, "");
  // Programs write names in parts: `CountryName`, `capital_city`, `name.common`.
  const parts = name.includes(" ") ? [] : name.split(/[_.]|(?<=\p{Ll})(?=\p{Lu})/u);
  const roleOfAny = (names: string[]): ColumnRole | undefined => ROLES.find(({ isName }) => names.some(isName))?.role;
  return roleOfAny([name]) ?? (roleOfAny(parts.slice(-1)) === "aside" ? "aside" : roleOfAny(parts));
}

/** Where a choice by name, or by number from 1, stands among some names. -1 if it is neither. */
export function indexOfChoice(typed: string, names: readonly string[]): number {
  const exact = names.indexOf(typed);
  const index = exact >= 0 ? exact : names.findIndex((name) => sameName(typed, name));
  return index < 0 && /^\d+$/.test(typed) && Number(typed) <= names.length ? Number(typed) - 1 : index;
}
