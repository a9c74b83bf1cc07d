import type { Counts } from "../../progress/backup.ts";
import type { ProgressMessages } from "../en/progress.ts";
import { counted, fromNow } from "../wording.ts";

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
  learn: "Aprender las capitales",
  standing: ({ known, total, learning, due, fresh }) => [
    `Sabidas: ${known} de ${total}`,
    `En curso: ${learning}`,
    `Por repasar: ${due}`,
    `Nuevas hoy: ${fresh}`,
  ],
  question: (country) => `${country}: ¿cuál es su capital?`,
  right: (capital) => `¡Correcto! Es ${capital}.`,
  itIs: (capital) => `Es ${capital}.`,
  wrong: "No exactamente. Descúbrela letra a letra.",
  unknown: "Descúbrela letra a letra.",
  nothingDue: "No hay nada que repasar.",
  comeBack: (waitMs) => `Vuelve ${fromNow("es", waitMs)}.`,
  practise: "Practicar las más flojas",
};
