// Hangman for several people at one screen: a secret word, and teams that take turns.
import { MAX_ENTRY_LENGTH } from "../../lists/list.ts";
import { cleanText, graphemes, isLetter } from "../../text/letters.ts";
import type { HangmanMessages } from "./messages/en.ts";
import type { HangmanMove } from "./rules.ts";

/** Why a secret can't be played, if it can't. The sentence does not repeat the secret. */
export function faultOfSecret(secret: string, messages: HangmanMessages): string | undefined {
  const letters = graphemes(cleanText(secret));
  if (letters.length > MAX_ENTRY_LENGTH) return messages.secret.tooLong(MAX_ENTRY_LENGTH);
  return letters.some(isLetter) ? undefined : messages.secret.noLetter;
}

/** Two players set words for each other. A number is that many teams, all of which guess; 1 is the whole room. */
export const LINEUPS = ["two-players", 1, 2, 3, 4] as const;

export type Lineup = (typeof LINEUPS)[number];

/** The score over several words. A side is a team or one of two players, and sides are counted from 0. */
export interface Match {
  readonly lineup: Lineup;
  /** For each side, the words that it solved. */
  readonly points: readonly number[];
  /** The side that guesses. */
  readonly turn: number;
  /** The words played to their end, and how many of them were solved. */
  readonly played: number;
  readonly guessed: number;
  /** Is there from the end of a word to the start of the next, with the side that solved it, if one did. */
  readonly ended?: { readonly scorer?: number } | undefined;
}

export function newMatch(lineup: Lineup = 1): Match {
  const points = Array.from({ length: lineup === "two-players" ? 2 : lineup }, () => 0);
  return nextWord({ lineup, points, turn: 0, played: 0, guessed: 0 });
}

/** Which of two players sets the current word. Nobody in a team does. */
export function setterOf({ lineup, turn }: Match): number | undefined {
  return lineup === "two-players" ? 1 - turn : undefined;
}

/** Among teams a miss passes the turn. Of two players only one guesses, since the other knows the word. */
export function afterMove(match: Match, type: HangmanMove["type"]): Match {
  if (type !== "miss" || match.lineup === "two-players") return match;
  return { ...match, turn: (match.turn + 1) % match.points.length };
}

/** The side that solves a word scores. The turn stays until `nextWord`, and a word counts only once. */
export function afterWord(match: Match, isSolved: boolean): Match {
  if (match.ended) return match;
  const scorer = isSolved ? match.turn : undefined;
  return {
    ...match,
    points: match.points.map((points, side) => points + Number(side === scorer)),
    played: match.played + 1,
    guessed: match.guessed + Number(isSolved),
    ended: { scorer },
  };
}

/** The sides open the words in rotation. Of two players the first sets the first word, so the second opens it. */
export function nextWord(match: Match): Match {
  const first = match.lineup === "two-players" ? 1 : 0;
  return { ...match, turn: (first + match.played) % match.points.length, ended: undefined };
}

export interface Placing {
  readonly side: number;
  readonly points: number;
  /** From 1. Sides with equal points share a place. */
  readonly place: number;
}

/** The sides from best to worst. */
export function placingsOf({ points: all }: Match): Placing[] {
  return all
    .map((points, side) => ({ side, points, place: 1 + all.filter((other) => other > points).length }))
    .toSorted((first, second) => first.place - second.place);
}

/** The side with the most points, unless the match is drawn. */
export function winnerOf(match: Match): number | undefined {
  const [first, second] = placingsOf(match);
  return second?.place === 1 ? undefined : first?.side;
}
