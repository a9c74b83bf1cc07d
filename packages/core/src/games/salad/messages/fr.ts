import { counted, type OptionNamer } from "../../../locales/wording.ts";
import { MAX_SIDE, MAX_WORDS, type Size } from "../grid.ts";
import { formatSize } from "../options.ts";
import type { SaladMessages } from "./en.ts";

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why} : ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `Cela fonctionne avec ${name("size", formatSize(size))}.` : otherwise;

export const salad: SaladMessages = {
  title: "Mots mêlés",
  about: "Trouve les mots cachés dans une grille de lettres.",
  howToPlay: [
    "Chaque mot de la liste se cache dans la grille, en ligne droite.",
    "Marque un mot de sa première à sa dernière lettre.",
    "Trouve-les tous. Un trait faux ne coûte rien.",
  ],
  command: "Jouer aux mots mêlés",
  today: "Les mots mêlés du jour",
  heading: "Mots mêlés",
  directions: {
    E: "vers la droite",
    SE: "vers le bas à droite",
    S: "vers le bas",
    SW: "vers le bas à gauche",
    W: "vers la gauche",
    NW: "vers le haut à gauche",
    N: "vers le haut",
    NE: "vers le haut à droite",
  },
  found: (text, left) => `Trouvé : ${text} !${left > 0 ? ` Encore ${counted("fr", left, "mot", "mots")}.` : ""}`,
  tally: (found, total) => `${counted("fr", found, "trouvé", "trouvés")} sur ${total}`,
  startsAt: (label, row, column) => `Indice : « ${label} » commence ligne ${row}, colonne ${column}.`,
  runs: (label, direction) => `Indice : « ${label} » va ${direction}.`,
  offGrid: (row, column) => `Il n’y a pas de lettre en ${row},${column}.`,
  notStraight: "Un mot suit une ligne droite : horizontale, verticale ou diagonale.",
  noSuchWord: (letters) => `${letters} n’est pas dans la liste.`,
  alreadyFound: (text) => `Tu as déjà trouvé ${text}.`,
  message: (text) => `Message caché : ${text}`,
  prompt: "Trouve un mot (LIGNE,COLONNE LIGNE,COLONNE) : ",
  howToType: "Tape la première et la dernière case d’un mot : LIGNE,COLONNE LIGNE,COLONNE, par exemple 0,2 0,6.",
  invitation: "Glisse sur un mot, ou marque sa première lettre et tape-le.",
  chooseOtherEnd: "Tape maintenant le mot, ou marque son autre bout.",
  moveKey: "Bouger",
  markKey: "Marquer",
  words: "Mots à trouver",
  firstLetterMark: "première lettre",
  foundMark: "trouvé",
  howToDraw: "Glisse sur un mot, ou touche sa première et sa dernière lettre.",
  howToSteer: "Bouge avec les lettres ou les flèches. Entrée au début du mot, puis tape-le.",
  anchored: (letter) => `Départ sur ${letter}. Choisis la dernière lettre, ou tape le mot.`,
  pan: "Déplacer",
  errors: {
    WordsUnplaced: ({ placed, tooLong, noRoom, size, suggestion }, name) =>
      `Seulement ${counted("fr", placed.length, "mot", "mots")} sur ${placed.length + tooLong.length + noRoom.length} ` +
      `${placed.length < 2 ? "a pu être placé" : "ont pu être placés"} dans la grille.\n` +
      `${counted("fr", tooLong.length + noRoom.length, "mot n’a", "mots n’ont")} pas trouvé de place en ${size.width}×${size.height}.\n` +
      listed(tooLong.length === 1 ? "Trop long" : "Trop longs", tooLong) +
      listed("Pas de place (aucune disposition n’a été trouvée)", noRoom) +
      remedy(
        suggestion,
        name,
        `Aucune taille jusqu’à ${MAX_SIDE}×${MAX_SIDE} n’a suffi. Prends moins de mots, ou des mots plus courts.`,
      ),
    GridTooSmall: ({ size, shortest, suggestion }, name) =>
      `Aucun mot de la liste ne tient dans ${size.width}×${size.height} : le plus court a ${shortest} lettres.\n` +
      remedy(suggestion, name, "Prends une grille plus grande."),
    MessageTooLong: ({ missing, suggestion }, name) =>
      `Il n’y a pas de place pour le message caché : il manque ${counted("fr", missing, "case", "cases")}.\n` +
      remedy(suggestion, name, "Raccourcis-le, ou prends moins de mots."),
    StrayWord: ({ word, source, suggestion }, name) =>
      source === "message"
        ? `Le message caché forme ${word}, un mot de la liste ou un mot bloqué, et aucune disposition trouvée ne l’évite.\n` +
          remedy(suggestion, name, "Reformule le message.")
        : `Aucun remplissage trouvé n’évite de former ${word}, un mot de la liste ou un mot bloqué.\n` +
          remedy(suggestion, name, "Prends ou bloque moins de mots courts."),
    NoWords: () => "La liste ne contient aucun mot pour une grille.",
    TooManyWords: ({ count }, name) =>
      `Une grille contient au plus ${MAX_WORDS} mots, pas ${count}. Tires-en une partie avec ${name("pick", "20")}.`,
    UnusableWords: ({ texts }) =>
      `Un mot doit avoir au moins deux lettres, sans chiffre ni symbole : ${texts.join(", ")}`,
    UnusableMessage: ({ text }) =>
      `Le message caché « ${text} » doit avoir des lettres, et aucun chiffre. Écris les nombres en toutes lettres.`,
    BadMask: ({ name, reason }) =>
      reason === "empty"
        ? `La forme dans ${name} n’a aucune case. Dessine-la avec un # par case.`
        : `La forme dans ${name} dépasse ${MAX_SIDE}×${MAX_SIDE}.`,
  },
  options: {
    size: {
      label: "Taille de la grille",
      help: "Colonnes et lignes, comme 15 ou 20x12",
      hint: "Par exemple 15 ou 20x12",
    },
    directions: {
      label: "Directions",
      help: "Le sens des mots : straight, forward, all ou des points cardinaux",
      choices: { straight: "À droite et en bas", forward: "Diagonales aussi", all: "Les huit", custom: "Au choix" },
    },
    pick: { label: "Nombre de mots", help: "Tirer ce nombre de mots dans la liste", hint: "Tirés de la liste" },
    effort: {
      label: "Recherche de place",
      help: "Combien de temps chercher une place (normal par défaut)",
      choices: { quick: "Rapide", normal: "Normale", max: "Poussée" },
    },
    shape: {
      label: "Forme",
      help: "Un fichier texte avec un # par case, ou une forme",
      choices: {
        circle: "Cercle",
        heart: "Cœur",
        star: "Étoile",
        diamond: "Losange",
        triangle: "Triangle",
        ring: "Anneau",
        tree: "Sapin",
        fish: "Poisson",
      },
    },
    block: {
      label: "Mots à exclure",
      help: "D’autres mots à exclure de la grille",
      hint: "Les gros mots sont toujours exclus",
    },
    stripAccents: { label: "Retirer les accents", help: "Écrire les lettres sans leurs accents" },
    message: {
      label: "Message caché",
      help: "Cacher un message dans les cases libres",
      hint: "Écrit par les lettres restantes",
    },
    lowercase: { label: "Lettres minuscules", help: "Afficher des minuscules" },
    clues: { label: "Définitions à la place des mots", help: "Lister les définitions à la place des mots" },
    skipArticles: {
      label: "Omettre les articles",
      help: "Garder l’article initial dans la liste, mais pas dans la grille",
      hint: "« la loutre » se cache sous la forme LOUTRE",
    },
  },
};
