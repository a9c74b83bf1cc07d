// What a header's cell says about its column, in the four languages.
import { plain, skeleton } from "../text/letters.ts";

/**
 * `entry` and `clue` say so outright. A `subject` is the entry unless another column is, and then it is the clue.
 * An `aside` is neither. A `series` is one of several lists side by side.
 */
export type Role = "entry" | "clue" | "subject" | "aside" | "series";

const NAMES: Readonly<Record<Role, string>> = {
  entry: `word, term, entry, entries, answer, solution, text, phrase, vocabulary, vocab, keyword, capital, capital city,
    capital cities, word list, spelling, spelling word, vocabulary word, key word, key term,
    Wort, Wörter, Woerter, Begriff, Begriffe, Vokabel, Vokabeln, Antwort, Lösung, Lösungswort, Suchwort, Lernwort,
    Lernwörter, Stichwort, Eintrag, Wortliste, Wortschatz, Hauptstadt, Hauptstädte,
    mot, terme, réponse, vocabulaire, expression, capitale, liste de mots,
    palabra, término, respuesta, solución, vocabulario, texto, lista de palabras`,
  clue: `clue, hint, definition, meaning, description, question, translation, explanation,
    Hinweis, Hinweise, Tipp, Bedeutung, Beschreibung, Erklärung, Frage, Übersetzung, Umschreibung,
    indice, signification, sens, traduction, explication, devinette,
    pista, definición, definiciones, significado, descripción, pregunta, traducción, explicación`,
  subject: `country, countries, state, name, city, English, German, French, Spanish,
    Land, Länder, Staat, Stadt, Englisch, Deutsch, Französisch, Spanisch,
    pays, état, nom, ville, anglais, allemand, français, espagnol,
    país, países, estado, nombre, ciudad, inglés, alemán, francés, español`,
  aside: `no, nr, n, num, number, id, index, item no, row, date, week, unit, level, difficulty, points, score, page, length,
    Nummer, lfd Nr, Datum, Woche, Lektion, Stufe, Punkte, Seite,
    numéro, semaine, niveau, fecha, semana, nivel, puntos`,
  series: `Monday, Tuesday, Wednesday, Thursday, Friday, Montag, Dienstag, Mittwoch, Donnerstag, Freitag,
    lundi, mardi, mercredi, jeudi, vendredi, lunes, martes, miércoles, jueves, viernes`,
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(",").map((name) => [skeleton(name.trim()), role as Role]),
  ),
);
/** `Week 1`, `List B`, `Woche 12 (Mai)`. */
const NUMBERED =
  /^\p{L}{1,12}\.? ?\d{1,2}(?![\p{L}\d])|^(week|list|group|set|unit|woche|liste|gruppe|semaine|semana|lista) [a-z]$/iu;

export function roleOf(cell: string): Role | undefined {
  if (cell.length > 40) return undefined;
  if (/^(#|№|n\.? ?[°º])$/i.test(cell)) return "aside";
  if (NUMBERED.test(cell)) return "series";
  const name = skeleton(cell.replace(/\(.*\)$/, ""));
  return ROLES.get(name) ?? ROLES.get(name.replace(/(?<=..)S$/, ""));
}

/** Whether a name that was typed means this one, whatever its case, accents and spaces. */
export function sameName(typed: string, name: string): boolean {
  const [first, second] = [typed, name].map((text) => plain(text, "en").replace(/[\s_:]/g, ""));
  return first === second;
}

/** Where a choice by name, or by number from 1, stands among some names. -1 if it is neither. */
export function indexOfChoice(typed: string, names: readonly string[]): number {
  const exact = names.indexOf(typed);
  const named = exact >= 0 ? exact : names.findIndex((name) => sameName(typed, name));
  return named < 0 && /^\d+$/.test(typed) && Number(typed) <= names.length ? Number(typed) - 1 : named;
}
