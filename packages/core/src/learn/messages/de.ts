import { fromNow } from "../../locales/wording.ts";
import type { LearnMessages } from "./en.ts";

export const learn: LearnMessages = {
  errors: { NothingToAsk: () => "This list has no clues." },
  title: "Hauptstädte lernen",
  standing: ({ known, total, learning, due, fresh }) => [
    `Gewusst: ${known} von ${total}`,
    `In Arbeit: ${learning}`,
    `Fällig: ${due}`,
    `Heute neu: ${fresh}`,
  ],
  question: (country) => `${country}: Wie heißt die Hauptstadt?`,
  right: (capital) => `Richtig: ${capital}!`,
  itIs: (capital) => `Es ist ${capital}.`,
  wrong: "Nicht ganz. Errate sie Buchstabe für Buchstabe.",
  unknown: "Errate sie Buchstabe für Buchstabe.",
  nothingDue: "Nichts ist fällig.",
  comeBack: (waitMs) => `Komm ${fromNow("de", waitMs)} wieder.`,
  practise: "Die schwächsten üben",
  lead: "Jeden Tag ein paar neue Hauptstädte, und jede kommt wieder, kurz bevor du sie vergisst.",
  answer: "Die Hauptstadt",
  check: "Prüfen",
  dontKnow: "Weiß ich nicht",
  next: "Weiter",
  left: (count) => `Noch ${count}`,
  prompt: "Deine Antwort: ",
  askToPractise: "Die schwächsten üben? (j/n)",
  howToAnswer: "Tippe die Hauptstadt, oder drücke nur Enter, wenn du sie nicht weißt. /quit beendet.",
  practiceOrders: "/hint zeigt einen Buchstaben, /giveup die Lösung, und /quit beendet.",
  options: {
    new: { label: "Neue pro Tag", help: "Neue Hauptstädte pro Tag (Standard: 5)" },
  },
};
