import type { MakeMessages } from "./en.ts";

export const make: MakeMessages = {
  print: "Drucken",
  choosePuzzle: "Wähle ein Rätsel",
  needsScript: "Öffne diese Datei zum Spielen in einem Browser, in dem JavaScript eingeschaltet ist.",
  madeWith: "Erstellt mit Wordnook. Funktioniert auch offline.",
  puzzle: (number) => `Rätsel ${number}`,
  options: {
    for: { label: "Spiel", help: "Das Spiel, für das die Liste ist" },
    format: {
      label: "Dateiformat",
      help: "Was geschrieben wird",
      choices: {
        pdf: "PDF zum Drucken",
        html: "HTML zum Offline-Spielen",
        svg: "SVG-Zeichnung",
        text: "Reiner Text",
        csv: "CSV-Tabelle",
        json: "JSON-Daten",
        code: "Code zum Teilen",
      },
    },
    count: {
      label: "Anzahl der Rätsel",
      help: "So viele verschiedene Rätsel erstellen",
      hint: "Alle verschieden, als Klassensatz",
    },
  },
};
