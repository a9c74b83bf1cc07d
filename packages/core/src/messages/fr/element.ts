import type { ElementMessages } from "../en/element.ts";

export const element: ElementMessages = {
  loading: "Chargement…",
  blank: "vide",
  hit: "juste",
  miss: "faux",
  letters: "Lettres",
  howToGuess: "Choisis une lettre, ou tape-la.",
  words: "Mots à trouver",
  found: "trouvé",
  howToDraw: "Glisse sur un mot, ou touche sa première et sa dernière lettre.",
  howToSteer: "Utilise les flèches. Appuie sur Entrée sur la première lettre, puis sur la dernière.",
  anchored: (letter) => `Départ sur ${letter}. Choisis maintenant la dernière lettre.`,
  pan: "Déplacer",
  map: (place) => `${place} sur la carte du monde`,
  confirmGiveUp: "Appuie encore pour abandonner le jeu du jour.",
  needsParts: "Le dossier parts/ doit être hébergé à côté du script.",
  copy: "Copier le résultat",
  copied: "Copié.",
  notCopied: "Sélectionne le résultat et copie-le.",
};
