import type { SaladMessages } from "../en/salad.ts";
import { counted } from "../wording.ts";

export const salad: SaladMessages = {
  directions: {
    E: "hacia la derecha",
    SE: "hacia abajo a la derecha",
    S: "hacia abajo",
    SW: "hacia abajo a la izquierda",
    W: "hacia la izquierda",
    NW: "hacia arriba a la izquierda",
    N: "hacia arriba",
    NE: "hacia arriba a la derecha",
  },
  found: (text, left) =>
    `¡Has encontrado ${text}!${left > 0 ? ` ${counted("es", left, "palabra", "palabras")} por encontrar.` : ""}`,
  tally: (found, total) => `${counted("es", found, "encontrada", "encontradas")} de ${total}`,
  startsAt: (label, row, column) => `Pista: «${label}» empieza en la fila ${row}, columna ${column}.`,
  runs: (label, direction) => `Pista: «${label}» va ${direction}.`,
  offGrid: (row, column) => `No hay ninguna letra en ${row},${column}.`,
  notStraight: "Una palabra va en línea recta: horizontal, vertical o diagonal.",
  noSuchWord: (letters) => `${letters} no está en la lista.`,
  alreadyFound: (text) => `Ya has encontrado ${text}.`,
  message: (text) => `Mensaje oculto: ${text}`,
};
