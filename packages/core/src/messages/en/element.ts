export const element = {
  loading: "Loading…",
  blank: "blank",
  hit: "right",
  miss: "wrong",
  letters: "Letters",
  howToGuess: "Pick a letter, or type it.",
  words: "Words to find",
  found: "found",
  howToDraw: "Drag over a word, or tap its first and last letter.",
  howToSteer: "Move with the arrow keys. Press Enter on a word's first letter, and again on its last.",
  anchored: (letter: string): string => `Starting at ${letter}. Now pick the last letter.`,
  pan: "Move grid",
  map: (place: string): string => `${place} on the world map`,
  confirmGiveUp: "Press again to give up today's puzzle.",
  needsParts: "The folder parts/ must be hosted beside the script.",
  copy: "Copy result",
  copied: "Copied.",
  notCopied: "Select the result and copy it.",
};

export type ElementMessages = typeof element;
