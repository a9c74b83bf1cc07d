import type { TogetherMessages } from "./en.ts";

export const together: TogetherMessages = {
  title: "El ahorcado en grupo",
  lead: "Alguien escribe una palabra y los demás la adivinan. Estas partidas no se guardan ni cuentan en tus puntos.",
  words: "Palabras",
  secretWord: "Una palabra que alguien escribe",
  show: "Mostrar lo que escribo",
  clue: "Definición (opcional)",
  showClues: "Mostrar las pistas",
  teams: "Equipos",
  noTeams: "Sin equipos",
  rules: "Con equipos, un fallo pasa el turno, y puntúa el equipo que completa la palabra.",
  makeList: "Guarda una lista para jugarla aquí.",
  back: "Volver",
  scoreboard: "Marcador",
  teamCount: (count) => `${count} equipos`,
  team: (number) => `Equipo ${number}`,
  turnOf: (team) => `Turno: ${team}.`,
};
