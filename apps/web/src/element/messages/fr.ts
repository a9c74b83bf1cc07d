import type { ElementMessages } from "./en.ts";

export const element: ElementMessages = {
  loading: "Chargement…",
  confirmGiveUp: "Appuie encore pour abandonner et voir la réponse.",
  confirmGiveUpDaily: "Appuie encore pour abandonner le jeu du jour.",
  needsParts: "Le dossier parts/ doit être hébergé à côté du script.",
  offline: "Tu es hors ligne, et ceci n’a pas encore été chargé. Connecte-toi, puis recharge la page.",
  copied: "Copié.",
  notCopied: "Sélectionne le résultat et copie-le.",
  covered: "Touche ou clique pour jouer. Le chrono démarre alors.",
  firstTryCounts: "Tu t’entraînes : c’est ton premier résultat qui compte.",
  share: "Partager",
  showCard: "Voir le résultat",
  showPuzzle: "Voir le jeu",
  tooOld: "Ce navigateur est trop ancien pour le jeu. Mets-le à jour ou essaies-en un autre.",
  fault: (detail) => `Le jeu n’a pas pu démarrer à cause d’une erreur de Wordnook (${detail}).`,
  oneAnswer: (text) =>
    `«\u00a0${text}\u00a0» a été lu comme une seule réponse. Pour en donner plusieurs, écrivez-en une par ligne ou utilisez un tableau JSON.`,
  noAnswer: (name, seconds) => `Impossible d’ouvrir ${name} : aucune réponse en ${seconds} secondes.`,
};
