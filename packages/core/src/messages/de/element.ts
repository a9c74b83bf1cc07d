import type { ElementMessages } from "../en/element.ts";

export const element: ElementMessages = {
  loading: "Wird geladen …",
  blank: "Lücke",
  hit: "richtig",
  miss: "falsch",
  letters: "Buchstaben",
  howToGuess: "Wähle einen Buchstaben oder tippe ihn ein.",
  words: "Gesuchte Wörter",
  found: "gefunden",
  howToDraw: "Zieh über ein Wort oder tippe auf seinen ersten und letzten Buchstaben.",
  howToSteer: "Steuere mit den Pfeiltasten. Drücke Enter auf dem ersten und dem letzten Buchstaben.",
  anchored: (letter) => `Anfang bei ${letter}. Wähle jetzt den letzten Buchstaben.`,
  pan: "Schieben",
  map: (place) => `${place} auf der Weltkarte`,
  confirmGiveUp: "Drücke noch einmal, um das heutige Rätsel aufzugeben.",
  needsParts: "Der Ordner parts/ muss neben dem Skript liegen.",
  copy: "Ergebnis kopieren",
  copied: "Kopiert.",
  notCopied: "Markiere das Ergebnis und kopiere es.",
};
