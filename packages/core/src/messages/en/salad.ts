import { counted } from "../wording.ts";

export const salad = {
  directions: {
    E: "right",
    SE: "down and right",
    S: "down",
    SW: "down and left",
    W: "left",
    NW: "up and left",
    N: "up",
    NE: "up and right",
  },
  found: (text: string, left: number): string =>
    `Found ${text}!${left > 0 ? ` ${counted("en", left, "word", "words")} to go.` : ""}`,
  tally: (found: number, total: number): string => `${found} of ${total} found`,
  startsAt: (label: string, row: number, column: number): string =>
    `Hint: "${label}" starts at row ${row}, column ${column}.`,
  runs: (label: string, direction: string): string => `Hint: "${label}" runs ${direction}.`,
  offGrid: (row: number, column: number): string => `There is no letter at ${row},${column}.`,
  notStraight: "A word runs in a straight line: across, down or diagonally.",
  noSuchWord: (letters: string): string => `${letters} is not in the list.`,
  alreadyFound: (text: string): string => `You have already found ${text}.`,
  message: (text: string): string => `Hidden message: ${text}`,
};

export type SaladMessages = typeof salad;
