import type { ElementMessages } from "./en.ts";

export const element: ElementMessages = {
  loading: "Chargement…",
  confirmGiveUp: "Appuie encore pour abandonner le jeu du jour.",
  needsParts: "Le dossier parts/ doit être hébergé à côté du script.",
  copy: "Copier le résultat",
  copied: "Copié.",
  notCopied: "Sélectionne le résultat et copie-le.",
};
