import type { TogetherMessages } from "./en.ts";

export const together: TogetherMessages = {
  title: "Galgenmännchen gemeinsam",
  lead: "Jemand tippt ein Wort, und die anderen raten. Diese Runden werden nicht gespeichert und zählen nicht zu deinen Punkten.",
  words: "Wörter",
  secretWord: "Ein Wort, das jemand tippt",
  show: "Eingabe zeigen",
  clue: "Hinweis (wenn du magst)",
  showClues: "Hinweise zeigen",
  teams: "Teams",
  noTeams: "Keine Teams",
  rules: "Mit Teams ist nach einem Fehler das nächste dran, und wer das Wort vollendet, bekommt den Punkt.",
  makeList: "Speichere eine Liste, um sie hier zu spielen.",
  back: "Zurück",
  scoreboard: "Punktestand",
  teamCount: (count) => `${count} Teams`,
  team: (number) => `Team ${number}`,
  turnOf: (team) => `${team} ist dran.`,
};
