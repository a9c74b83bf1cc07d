export const together = {
  title: "Hangman together",
  lead: "One types a word, and the others guess it. These rounds are not saved, and don’t count in your scores.",
  words: "Words",
  secretWord: "A word that someone types",
  show: "Show what I type",
  clue: "Clue (optional)",
  showClues: "Show the clues",
  teams: "Teams",
  noTeams: "No teams",
  rules: "With teams, a miss passes the turn, and the team that completes the word scores.",
  makeList: "Save a list on Make to play it here.",
  back: "Back",
  scoreboard: "Scoreboard",
  teamCount: (count: number): string => `${count} teams`,
  team: (number: number): string => `Team ${number}`,
  turnOf: (team: string): string => `${team} is next.`,
};

export type TogetherMessages = typeof together;
