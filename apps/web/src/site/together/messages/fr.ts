import type { TogetherMessages } from "./en.ts";

export const together: TogetherMessages = {
  title: "Le pendu à plusieurs",
  lead: "Quelqu’un tape un mot, et les autres le devinent. Ces parties ne sont pas enregistrées et ne comptent pas dans tes scores.",
  words: "Mots",
  secretWord: "Un mot tapé par quelqu’un",
  show: "Afficher ce que je tape",
  clue: "Définition (facultative)",
  showClues: "Afficher les indices",
  teams: "Équipes",
  noTeams: "Sans équipes",
  rules: "En équipes, une erreur fait passer le tour, et l’équipe qui termine le mot marque un point.",
  makeList: "Enregistre une liste pour y jouer ici.",
  back: "Retour",
  scoreboard: "Tableau des points",
  teamCount: (count) => `${count} équipes`,
  team: (number) => `Équipe ${number}`,
  turnOf: (team) => `${team} : à vous.`,
};
