import { counted } from "../../locales/wording.ts";
import type { Expected } from "../../options.ts";
import { MAX_FILE_BYTES } from "../../services/files.ts";
import { MAX_SET_LENGTH } from "../set.ts";
import type { CommonMessages } from "./en.ts";

function expectation(expected: Expected): string {
  if (expected.kind === "choice") return `une valeur parmi ${expected.choices.join(", ")}`;
  if (expected.kind === "like") return `une valeur comme ${expected.examples.join(", ")}`;
  if (expected.kind === "number") return `un nombre entier de ${expected.min} à ${expected.max}`;
  if (expected.kind === "count") return `${expectation({ ...expected, kind: "number" })} ou all`;
  if (expected.kind === "size") return `une taille comme 15 ou 20x12, au plus ${expected.max}x${expected.max}`;
  return "straight, forward, all ou des points cardinaux comme E,S,SE";
}

const levels = { easy: "Facile", normal: "Normal", hard: "Difficile" };
const regions = {
  africa: "Afrique",
  americas: "Amériques",
  "north-america": "Amérique du Nord",
  "south-america": "Amérique du Sud",
  asia: "Asie",
  europe: "Europe",
  eu: "Union européenne",
  oceania: "Océanie",
};

export const common: CommonMessages = {
  errors: {
    BadOption: ({ option, value, expected }, name) =>
      `${name(option)} attend ${expectation(expected)}, et non « ${value} ».`,
    OptionClash: ({ option, other, value }, name) => `${name(option)} et ${name(other, value)} ne vont pas ensemble.`,
    NeedsCapitals: ({ option }, name) => `${name(option)} ne fonctionne qu’avec les capitales fournies.`,
    TwoLists: (_, name) => `${name("list")} désigne une liste fournie et ne va pas avec ta propre liste.`,
    FileUnreadable: ({ name, reason, detail, limit = MAX_FILE_BYTES }) =>
      `Impossible d’ouvrir ${name} : ${
        {
          missing: "ce fichier n’existe pas",
          folder: "c’est un dossier et non un fichier",
          denied: "l’accès est refusé",
          tooLarge: `il dépasse la limite de ${limit / 1e6} Mo`,
          failed: "la lecture a échoué",
        }[reason]
      }${detail ? ` (${detail})` : ""}.`,
    LoadFailed: ({ detail }) => `Une partie de Wordnook n’a pas pu être chargée (${detail}).`,
    BadShare: ({ reason }) =>
      ({
        notShared: "Ce n’est ni un code, ni un lien, ni un fichier de jeu Wordnook.",
        cutShort: "Ce jeu a été tronqué. Copie le code ou le lien en entier, puis réessaie.",
        damaged: "Ce jeu est endommagé. Demande qu’on te le renvoie.",
        newer: "Ce jeu vient d’une version plus récente de Wordnook. Fais la mise à jour pour l’ouvrir.",
        tooLarge: "C’est trop grand pour un code : la limite est de 1 Mo une fois décompressé.",
      })[reason],
    SetTooLong: ({ count }, name) =>
      `Une série compte au plus ${MAX_SET_LENGTH} mots, et cette liste en a ${count}. Utilise ${name("rounds", String(MAX_SET_LENGTH))}, ou divise la liste.`,
    OtherGame: ({ title }) => `Ce code est pour le jeu « ${title} ».`,
  },
  troubles: {
    CannotSave: ({ detail }) =>
      `Wordnook ne peut pas enregistrer ta progression (${detail}). Tu peux jouer quand même.`,
    Damaged: ({ keptAs, isSalvaged }) =>
      `Un enregistrement était endommagé ; il est conservé sous ${keptAs}.${isSalvaged ? " Ce qui était lisible compte toujours." : ""}`,
    FromNewerVersion: ({ where }) => `${where} vient d’une version plus récente de Wordnook et reste tel quel.`,
  },
  won: "Tu as gagné !",
  lost: "Tu as perdu !",
  timeUp: "Le temps est écoulé.",
  unsolved: "Non résolu",
  daily: "Jeu du jour",
  notScored: "Tu as déjà fait le jeu du jour : cette partie ne compte pas.",
  pastNotScored: "C’est le jeu d’un jour passé : il ne compte pas.",
  revealed: "Les indices ont tout dévoilé : cela ne compte pas comme résolu.",
  lastCard: "Dernier résultat",
  records: {
    time: "Ton meilleur temps !",
    score: "Ton meilleur score !",
    both: "Ton meilleur temps et ton meilleur score !",
    capitals: (won, all) => `Capitales trouvées : ${won} sur ${all}`,
  },
  noHints: "Ce niveau n’a pas d’indices.",
  hintsOff: "Ce jeu se joue sans indices.",
  notKept: "Wordnook ne peut pas enregistrer ce résultat : il ne figurera pas dans tes scores.",
  copy: "Copier le résultat",
  copied: "Copié",
  hint: "Indice",
  giveUp: "Abandonner",
  playAgain: "Rejouer",
  nextWord: "Mot suivant",
  outOf: (number, length) => `${number} sur ${length}`,
  card: {
    line: (label, value) => `${label}\u00a0: ${value}`,
    name: "Nom",
    solved: "Résolus",
    hints: "Indices",
    misses: "Erreurs",
    missed: "Mots manqués",
  },
  time: "Temps",
  timeLeft: "Temps restant",
  points: (count) => counted("fr", count, "point", "points"),
  streak: (days) => `Série : ${counted("fr", days, "jour", "jours")}`,
  levels,
  regions,
  shelves: {
    general: "Classiques",
    children: "Pour les enfants",
    adults: "Pour les adultes",
    seasons: "Saisons et fêtes",
    beginners: "Pour débuter",
  },
  placing: (placed, total) => `Placement des mots : ${placed} sur ${total}`,
  options: {
    list: { label: "Liste", help: "Une liste intégrée ; voir « wordnook lists »" },
    region: { label: "Région", help: "Seulement les capitales d’une région", choices: regions },
    level: { label: "Niveau", help: "La difficulté (normal par défaut)", choices: levels },
    seed: { label: "Graine", help: "La même graine donne le même jeu", hint: "Même graine, même jeu" },
    noHints: { label: "Sans indices", help: "Jouer sans indices" },
    title: { label: "Titre", help: "Le titre du jeu" },
    daily: { label: "Un nouveau jeu chaque jour", help: "Le jeu du jour, le même pour tout le monde" },
    day: { label: "Jour", help: "Le jeu d’un jour passé, sans score (AAAA-MM-JJ)" },
    timeLimit: { label: "Temps limite en secondes", help: "Arrêter la partie après ce temps" },
  },
};
