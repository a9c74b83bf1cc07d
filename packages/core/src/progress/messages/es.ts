import { counted } from "../../locales/wording.ts";
import type { Counts } from "../backup.ts";
import type { ProgressMessages } from "./en.ts";

const contents = ({ results, saves, reviews }: Counts): string =>
  `${counted("es", results, "partida terminada", "partidas terminadas")}, ${counted("es", saves, "partida a medias", "partidas a medias")} y ${counted("es", reviews, "respuesta", "respuestas")} sobre capitales`;

export const progress: ProgressMessages = {
  errors: {
    BadBackup: ({ reason }) =>
      reason === "newer"
        ? "Esta copia se hizo con un Wordnook más reciente. Actualiza para restaurarla."
        : "Este archivo no es una copia de seguridad de Wordnook.",
    StoreFailed: ({ detail }) => `No se puede leer o guardar tu progreso (${detail}).`,
  },
  scores: "Puntuaciones",
  noScores: "Aún no hay partidas. Termina una y aparecerá aquí.",
  played: "Jugadas",
  won: "Ganadas",
  streak: "Racha actual",
  bestStreak: "Mejor racha",
  dailyStreak: "Días seguidos",
  bestTime: "Mejor tiempo",
  highScores: "Récords",
  backedUp: (counts) => `Contenido de la copia: ${contents(counts)}.`,
  restored: (counts) => `Datos añadidos: ${contents(counts)}.`,
  nothingRestored: "Todo lo de esta copia ya está aquí.",
  backupDamaged: "Parte de la copia está dañada. Se ha restaurado lo que se pudo leer.",
  points: "Puntos",
  day: "Fecha",
  keep: "Conserva tu progreso",
  keepLead:
    "Tu progreso solo se guarda en este navegador. Una copia lo lleva a otro dispositivo, o a Wordnook en la terminal. Restaurar solo añade, así que no se pierde nada.",
  backUp: "Descargar una copia",
  restore: "Restaurar una copia",
};
