import type { OwnMessages } from "./en.ts";

export const make: OwnMessages = {
  print: "Drucken",
  choosePuzzle: "Wähle ein Rätsel",
  needsScript:
    "In dieser Vorschau läuft das Spiel nicht. Öffne die Datei zum Spielen in einem Browser am Computer, oder bitte um einen Link zum Rätsel.",
  madeWith: "Erstellt mit Wordnook. Funktioniert auch offline.",
  puzzle: (number, total) => `Rätsel ${number} von ${total}`,
  errors: {
    UnknownEnding: ({ file, endings }, name) =>
      `Die Endung von ${file} nennt kein Format. Nimm ${endings.join(", ")}, oder ergänze ${name("format")}.`,
  },
  notices: {
    ScoredTogether: ({ count }, name) =>
      `Dieses Paket enthält ${count} Rätsel, und die volle Punktzahl gibt es nur für alle. Für ein einziges wähle eine Stufe und ${name("count", "1")}.`,
    HoldsKey: (_, name) =>
      `Diese Datei enthält die Lösung, und wer sie bekommt, kann die Lösung drucken. Erstelle sie für die Klasse ohne ${name("solution")}.`,
    NotPrintable: () =>
      "Das Rätsel ist zu groß für das Papier. Die Datei lässt sich spielen, hat aber kein Arbeitsblatt.",
  },
  options: {
    for: { label: "Spiel", help: "Das Spiel, für das die Liste ist" },
    format: {
      label: "Dateiformat",
      help: "Was geschrieben wird",
      choices: {
        pdf: "PDF zum Drucken",
        html: "HTML zum Offline-Spielen",
        scorm: "SCORM-Paket für eine Lernplattform",
        svg: "SVG-Zeichnung",
        text: "Reiner Text",
        csv: "CSV-Tabelle",
        json: "JSON-Daten",
        code: "Code zum Teilen",
      },
    },
  },
};
