import type { ElementMessages } from "./en.ts";

export const element: ElementMessages = {
  loading: "Wird geladen …",
  confirmGiveUp: "Drücke noch einmal, um das heutige Rätsel aufzugeben.",
  needsParts: "Der Ordner parts/ muss neben dem Skript liegen.",
  copy: "Ergebnis kopieren",
  copied: "Kopiert.",
  notCopied: "Markiere das Ergebnis und kopiere es.",
};
