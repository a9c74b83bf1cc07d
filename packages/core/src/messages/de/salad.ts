import type { SaladMessages } from "../en/salad.ts";
import { counted } from "../wording.ts";

export const salad: SaladMessages = {
  directions: {
    E: "nach rechts",
    SE: "nach rechts unten",
    S: "nach unten",
    SW: "nach links unten",
    W: "nach links",
    NW: "nach links oben",
    N: "nach oben",
    NE: "nach rechts oben",
  },
  found: (text, left) => `${text} gefunden!${left > 0 ? ` Noch ${counted("de", left, "Wort", "Wörter")}.` : ""}`,
  tally: (found, total) => `${found} von ${total} gefunden`,
  startsAt: (label, row, column) => `Tipp: „${label}“ beginnt in Zeile ${row}, Spalte ${column}.`,
  runs: (label, direction) => `Tipp: „${label}“ verläuft ${direction}.`,
  offGrid: (row, column) => `Bei ${row},${column} steht kein Buchstabe.`,
  notStraight: "Ein Wort verläuft gerade: waagerecht, senkrecht oder diagonal.",
  noSuchWord: (letters) => `${letters} steht nicht in der Liste.`,
  alreadyFound: (text) => `${text} hast du schon gefunden.`,
  message: (text) => `Versteckte Botschaft: ${text}`,
};
