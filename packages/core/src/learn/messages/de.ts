import { counted, fromNow } from "../../locales/wording.ts";
import { inGerman } from "../articles.ts";
import type { LearnMessages } from "./en.ts";

const day = (date: string): string => new Date(date).toLocaleDateString("de", { dateStyle: "long", timeZone: "UTC" });

export const learn: LearnMessages = {
  errors: {
    BadDate: ({ value, reason, example }, name) =>
      reason === "passed"
        ? `Der ${value} ist schon vorbei. ${name("by")} braucht den Tag einer kommenden Prüfung, etwa ${example}.`
        : `„${value}“ ist kein lesbares Datum. ${name("by")} braucht Jahr, Monat und Tag, etwa ${example}.`,
    NothingToAsk: () =>
      "Diese Liste hat keine Hinweise, also gibt es nichts zu fragen. Gib jedem Eintrag einen: in einer zweiten Spalte oder als „dog | Hund“, ein Eintrag pro Zeile.",
  },
  title: "Hauptstädte lernen",
  ownTitle: "Deine Liste lernen",
  lead: "Jeden Tag ein paar neue Hauptstädte, und jede kommt wieder, kurz bevor du sie vergisst.",
  ownLead: "Jeden Tag ein paar neue Einträge, und jeder kommt wieder, kurz bevor du ihn vergisst.",
  examLead: "Jede Frage einmal, ohne Hilfe. Dein Ergebnis kommt am Ende.",
  progressLead: "Eine Antwort gilt als gewusst, wenn du sie an zwei verschiedenen Tagen richtig getippt hast.",
  lesson: "Üben",
  list: "Lernstoff",
  noSuchList: "Diese Liste ist in diesem Browser nicht gespeichert. Hier sind stattdessen die Hauptstädte.",
  unasked: (count) => `Ohne Hinweis und daher ausgelassen: ${counted("de", count, "Eintrag", "Einträge")}.`,
  counts: {
    known: (count) => `Gewusst: ${count}`,
    knownOf: (count, total) => `Gewusst: ${count} von ${total}`,
    learning: (count) => `In Arbeit: ${count}`,
    due: (count) => `Fällig: ${count}`,
    fresh: (count) => `Heute neu: ${count}`,
  },
  heading: "Lernen",
  kinds: { capitals: "Hauptstädte", countries: "Länder", entries: "Eigene Listen" },
  naming: inGerman,
  question: {
    capital: (ofCountry) => `Wie heißt die Hauptstadt ${ofCountry}?`,
    country: (capital) => `${capital} ist die Hauptstadt welches Landes?`,
  },
  placeholder: { capital: "Die Hauptstadt", country: "Das Land", entry: "Deine Antwort", clue: "Deine Antwort" },
  right: (answer) => `Richtig: ${answer}!`,
  itIs: (answer) => `Die Antwort lautet: ${answer}.`,
  tryAgain: {
    spelling: "Fast! Prüfe die Schreibweise und versuche es noch einmal.",
    accents: "Fast! Prüfe die Schreibweise und versuche es noch einmal: Akzente und Umlaute zählen.",
  },
  wrong: "Nicht ganz.",
  misspelt: "Knapp daneben.",
  otherPlace: (capital, ofCountries) => `${capital} ist die Hauptstadt ${ofCountries.join(" und ")}.`,
  otherEntry: (answer, prompt) => `„${answer}“ gehört zu „${prompt}“.`,
  formerCapital: (city, until) => `${city} war bis ${until} die Hauptstadt.`,
  formerName: (city, until) => `${city} hieß die Hauptstadt bis ${until}.`,
  alsoRight: (answer) => `Auch richtig: ${answer}.`,
  comesBack: "Die Frage kommt zum Tippen noch einmal.",
  onceMore: "Noch einmal",
  summary: (right, total) => `Geschafft: ${right} von ${total} beim ersten Versuch richtig.`,
  dueAgain: "Es ist schon wieder etwas fällig.",
  more: (count) => (count === 5 ? "Noch fünf" : `Noch ${count}`),
  pace: {
    outlook: (perDay, total, date) =>
      `Mit ${perDay} neuen pro Tag hast du alle ${total} am ${day(date)} einmal gesehen.`,
    needed: (perDay, total, date) =>
      `Prüfung am ${day(date)}: Mit ${perDay} neuen pro Tag schaffst du alle ${total} rechtzeitig.`,
    allMet: (date) =>
      `Prüfung am ${day(date)}: Du hast alles gesehen, und in den letzten zwei Tagen kommt alles noch einmal.`,
    passed: (date) => `Dein Prüfungstag, der ${day(date)}, ist vorbei. Es geht im üblichen Tempo weiter.`,
    howToSet: "--by DATUM richtet das Tempo nach einer Prüfung.",
  },
  day,
  outOf: (right, total) => `${right} von ${total}`,
  pastExams: "Deine Prüfungen",
  missed: "verfehlt",
  misses: (prompts) => `Verfehlt: ${prompts.join(", ")}`,
  moreOptions: "Mehr Optionen",
  startAgain: "Neu beginnen",
  all: "Alle",
  doubledEnter: "Drücke noch einmal Enter, wenn du es nicht weißt.",
  howToChoose: "Tippe die Nummer deiner Wahl. /show zeigt die Antwort, und /quit beendet.",
  choicePrompt: "Deine Wahl: ",
  whichOne: "Ist es eine dieser Antworten?",
  workItOut: "Errate die Antwort Buchstabe für Buchstabe.",
  whereItIs: "Der gesuchte Ort auf der Karte",
  nothingDue: "Nichts ist fällig.",
  comeBack: (waitMs) => `Komm ${fromNow("de", waitMs)} wieder.`,
  mark: (right, total) => `Dein Ergebnis: ${right} von ${total}`,
  retryMark: (right, total) => `Dein Ergebnis beim Wiederholen: ${right} von ${total}`,
  noMisses: "Kein einziger Fehler. Gut gemacht!",
  heads: {
    country: "Land",
    capital: "Hauptstadt",
    clue: "Hinweis",
    entry: "Eintrag",
    typed: "Deine Antwort",
    state: "Stand",
    due: "Fällig",
  },
  states: { new: "neu", learning: "in Arbeit", known: "gewusst" },
  dueNow: "jetzt",
  check: "Prüfen",
  dontKnow: "Weiß ich nicht",
  show: "Antwort zeigen",
  asHangman: "Als Galgenmännchen raten",
  next: "Weiter",
  practise: "Die schwächsten üben",
  retry: "Fehler wiederholen",
  examAgain: "Prüfung wiederholen",
  back: "Zurück",
  left: (count) => `Noch ${count}`,
  prompt: "Deine Antwort: ",
  yesOrNo: (offer) => `${offer}? (j/n)`,
  howToAnswer:
    "Tippe deine Antwort. Weißt du sie nicht, bietet /choices vier zur Wahl, Enter allein startet Galgenmännchen, und /show zeigt sie. /quit beendet.",
  howToAnswerExam:
    "Tippe deine Antwort, oder drücke nur Enter, wenn du sie nicht weißt. /again beginnt die Prüfung neu, und /quit beendet.",
  practiceOrders: "/choices bietet vier Antworten, /hint zeigt einen Buchstaben, /show die Lösung, und /quit beendet.",
  options: {
    by: {
      label: "Tag meiner Prüfung",
      help: "Das Tempo nach einer Prüfung an diesem Tag richten, als JJJJ-MM-TT. Wird gemerkt; none löscht ihn",
    },
    choices: { label: "Multiple Choice", help: "Jede Antwort aus vieren wählen" },
    pick: { label: "Anzahl der Fragen", help: "Eine kurze Prüfung mit N Fragen" },
    new: { label: "Neue pro Tag", help: "Neue Fragen pro Tag (Standard: 5)" },
    reverse: { label: "Andersherum fragen", help: "Nach dem Land oder dem Hinweis fragen" },
    exam: { label: "Prüfung", help: "Alles einmal ohne Hilfe abfragen und bewerten" },
    progress: { label: "Fortschritt", help: "Jede Frage mit Antwort, Stand und Fälligkeit auflisten" },
  },
};
