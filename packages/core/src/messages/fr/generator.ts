import { MAX_SIDE, type Size } from "../../salad/grid.ts";
import { formatSize } from "../../salad/options.ts";
import { MAX_WORDS } from "../../salad/puzzle.ts";
import type { GeneratorMessages } from "../en/generator.ts";
import { counted, type OptionNamer } from "../wording.ts";

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why} : ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `Cela fonctionne avec ${name("size", formatSize(size))}.` : otherwise;

export const generator: GeneratorMessages = {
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
  shapes: {
    circle: "Cercle",
    heart: "Cœur",
    star: "Étoile",
    diamond: "Losange",
    triangle: "Triangle",
    ring: "Anneau",
    tree: "Sapin",
    fish: "Poisson",
  },
  progress: (placed, total) => `Placement des mots : ${placed} sur ${total}`,
};
