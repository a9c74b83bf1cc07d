import type { SaladMessages } from "../en/salad.ts";
import { counted } from "../wording.ts";

export const salad: SaladMessages = {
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
};
