import { counted } from "../../../../locales/wording.ts";
import { paperName } from "../../../../print/paper.ts";
import { formatSize } from "../../options.ts";
import type { SaladSheetMessages } from "./en.ts";
import { type WayNames, waysPhrase } from "./phrases.ts";

const directions: WayNames = {
  E: "von links nach rechts",
  S: "von oben nach unten",
  W: "von rechts nach links",
  N: "von unten nach oben",
  SE: "schräg nach rechts unten",
  NE: "schräg nach rechts oben",
  SW: "schräg nach links unten",
  NW: "schräg nach links oben",
  diagonal: "schräg in jede Richtung",
  all: "waagerecht, senkrecht und schräg, vorwärts wie rückwärts",
};

export const sheets: SaladSheetMessages = {
  findWords: (count) => (count === 1 ? "Finde das Wort." : `Finde die ${count} Wörter.`),
  solveClues: (count) => (count === 1 ? "Errate und finde das Wort." : `Errate und finde die ${count} Wörter.`),
  findListed: "Finde alle Wörter der Liste im Gitter.",
  solveAll: "Errate die Wörter und finde sie im Gitter.",
  ways: (allowed) => `Die Wörter verlaufen ${waysPhrase(allowed, directions, "de")}.`,
  firstLetters: "Jeder Anfangsbuchstabe ist eingekreist.",
  directions,
  start: (row, column) => `Zeile ${row}, Spalte ${column}`,
  columns: { word: "Wort", row: "Zeile", column: "Spalte", direction: "Richtung" },
  countsFromZero: "Zeilen und Spalten zählen ab 0.",
  messageTask: "Die ersten übrigen Buchstaben ergeben, Zeile für Zeile gelesen, eine geheime Botschaft:",
  messageIs: (message) => `Geheime Botschaft: ${message}`,
  errors: {
    GridTooLarge: ({ size, paper, upright, sideways, suggestion, fitsInNormalPrint }, name) =>
      `Ein Gitter von ${size.width}×${size.height} passt nicht lesbar auf ${paperName(paper)}-Papier. ` +
      `Es passen höchstens ${upright.width}×${upright.height}` +
      (sideways ? `, im Querformat ${sideways.width}×${sideways.height}.` : ".") +
      (suggestion ? ` Mit ${name("size", formatSize(suggestion))} geht es.` : "") +
      (fitsInNormalPrint ? ` Ohne ${name("large-print")} passt es so, wie es ist.` : ""),
    NoSizePrints: ({ paper, most, tooLong, fitting, fitsInNormalPrint }, name) =>
      `Das größte Gitter auf ${paperName(paper)}-Papier hat ${most.width}×${most.height} Felder. ` +
      (tooLong.length > 0
        ? `Zu lang dafür: ${tooLong.map((text) => `„${text}“`).join(", ")}. Kürze oder streiche das.`
        : "Darin hat nicht alles Platz.") +
      (fitting
        ? ` Mit ${name("size", formatSize(most))} und ${name("pick", String(fitting))} passen ${fitting} der Wörter.`
        : "") +
      (fitsInNormalPrint ? ` Ohne ${name("large-print")} passt alles.` : ` Oder nimm größeres Papier.`),
  },
  notices: {
    RepeatedPuzzles: ({ different, count }, name) =>
      `Manche Rätsel wiederholen sich: Diese ${count} haben nur ${counted("de", different, "Gitter", "verschiedene Gitter")}. ` +
      `Ein größerer Wert für ${name("size")} ergibt mehr.`,
  },
  options: {
    numbers: { label: "Zeilen und Spalten nummerieren", help: "Zeilen und Spalten nummerieren, ab 0" },
  },
};
