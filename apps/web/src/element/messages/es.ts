import type { ElementMessages } from "./en.ts";

export const element: ElementMessages = {
  loading: "Cargando…",
  confirmGiveUp: "Pulsa otra vez para rendirte y ver la respuesta.",
  confirmGiveUpDaily: "Pulsa otra vez para abandonar el reto de hoy.",
  needsParts: "La carpeta parts/ debe estar junto al script.",
  offline: "No tienes conexión y esto aún no se ha cargado. Conéctate y recarga la página.",
  copied: "Copiado.",
  notCopied: "Selecciona el resultado y cópialo.",
  covered: "Toca o haz clic para jugar. Entonces corre el reloj.",
  firstTryCounts: "Esto es práctica: cuenta tu primer resultado.",
  share: "Compartir",
  showCard: "Ver resultado",
  showPuzzle: "Ver el juego",
  tooOld: "Este navegador es demasiado antiguo para el juego. Actualízalo o prueba con otro.",
  fault: (detail) => `El juego no ha podido empezar por un fallo de Wordnook (${detail}).`,
  oneAnswer: (text) =>
    `«${text}» se ha leído como una sola respuesta. Para dar varias, escribe una por línea o usa un array JSON.`,
  noAnswer: (name, seconds) => `No se puede abrir ${name}: no hubo respuesta en ${seconds} segundos.`,
};
