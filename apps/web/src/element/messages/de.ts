import type { ElementMessages } from "./en.ts";

export const element: ElementMessages = {
  loading: "Wird geladen …",
  confirmGiveUp: "Drücke noch einmal, um aufzugeben und die Lösung zu sehen.",
  confirmGiveUpDaily: "Drücke noch einmal, um das heutige Rätsel aufzugeben.",
  needsParts: "Der Ordner parts/ muss neben dem Skript liegen.",
  offline: "Du bist offline, und das wurde noch nicht geladen. Stelle eine Verbindung her und lade die Seite neu.",
  copied: "Kopiert.",
  notCopied: "Markiere das Ergebnis und kopiere es.",
  covered: "Tippe oder klicke zum Spielen. Dann läuft die Uhr.",
  firstTryCounts: "Das ist nur Übung: Dein erstes Ergebnis zählt.",
  share: "Teilen",
  showCard: "Zum Ergebnis",
  showPuzzle: "Zum Rätsel",
  tooOld: "Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.",
  fault: (detail) => `Das Spiel konnte wegen eines Fehlers in Wordnook nicht starten (${detail}).`,
  oneAnswer: (text) =>
    `„${text}“ wurde als eine einzige Lösung gelesen. Für mehrere schreibe jede in eine eigene Zeile oder nimm ein JSON-Array.`,
  noAnswer: (name, seconds) => `${name} lässt sich nicht öffnen: ${seconds} Sekunden lang kam keine Antwort.`,
};
