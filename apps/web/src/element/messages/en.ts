export const element = {
  loading: "Loading…",
  confirmGiveUp: "Press again to give up and see the answer.",
  confirmGiveUpDaily: "Press again to give up today's puzzle.",
  needsParts: "The folder parts/ must be hosted beside the script.",
  offline: "You are offline, and this has not been loaded yet. Connect, and reload the page.",
  copied: "Copied.",
  notCopied: "Select the result and copy it.",
  covered: "Tap or click to play. The clock then runs.",
  firstTryCounts: "This is practice: your first result counts.",
  share: "Share",
  showCard: "Show result",
  showPuzzle: "Show puzzle",
  tooOld: "This browser is too old for the game. Update it, or try another.",
  fault: (detail: string): string => `The game could not start because of a fault in Wordnook (${detail}).`,
  oneAnswer: (text: string): string =>
    `"${text}" was read as one answer. For several, put each on a line of its own, or use a JSON array.`,
  noAnswer: (name: string, seconds: number): string => `Can't open ${name}: there was no answer in ${seconds} seconds.`,
};

export type ElementMessages = typeof element;
