import { counted } from "../../locales/wording.ts";
import type { Counts } from "../backup.ts";
import type { ProgressMessages } from "./en.ts";

const contents = ({ results, saves, reviews, exams, lists }: Counts): string =>
  new Intl.ListFormat("es").format([
    counted("es", results, "partida terminada", "partidas terminadas"),
    counted("es", saves, "partida a medias", "partidas a medias"),
    `${counted("es", reviews, "respuesta", "respuestas")} de repaso`,
    ...(exams > 0 ? [counted("es", exams, "registro de examen", "registros de examen")] : []),
    ...(lists > 0 ? [counted("es", lists, "lista guardada", "listas guardadas")] : []),
  ]);

export const progress: ProgressMessages = {
  errors: {
    BadBackup: ({ reason, restored = 0 }) =>
      ({
        newer: "Esta copia se hizo con un Wordnook más reciente. Actualiza para restaurarla.",
        notBackup: "Este archivo no es una copia de seguridad de Wordnook.",
        damaged: `La copia está dañada. ${counted("es", restored, "registro restaurado", "registros restaurados")}; lo que el daño haya afectado se ha perdido.`,
      })[reason],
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
  keptFromFile: (counts) =>
    `En el archivo, pero no en este equipo: ${contents(counts)}. Todo eso sigue en la copia, y «wordnook restore» con este archivo lo añade aquí.`,
  notPersistent: "Este navegador puede borrar tu progreso tras una semana sin visitas.",
  backUpNow: "Hacer una copia",
  discarded: "Descartada",
  undo: "Deshacer",
  points: "Puntos",
  day: "Fecha",
  keep: "Conserva tu progreso",
  keepLead:
    "Tu progreso solo se guarda en este navegador. Una copia lo lleva a otro dispositivo, o a Wordnook en la terminal. Restaurar solo añade, así que no se pierde nada.",
  backUp: "Descargar una copia",
  restore: "Restaurar una copia",
};
