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

export const TEAM_COUNTS = [1, 2, 3, 4];

/** The score over several words. Teams are counted from 0, and everyone playing together is one team. */
export interface Match {
  /** For each team, the words that it completed. */
  readonly points: readonly number[];
  readonly turn: number;
  /** The words played to their end, and how many of them the players completed. */
  readonly played: number;
  readonly guessed: number;
}

export function newMatch(teams = 1): Match {
  return { points: Array.from({ length: teams }, () => 0), turn: 0, played: 0, guessed: 0 };
}

/** A miss passes the turn. */
export function afterMove(match: Match, type: HangmanMove["type"]): Match {
  return type === "miss" ? { ...match, turn: (match.turn + 1) % match.points.length } : match;
}

/** The team that completes a word scores, unless a hint did it for them. The teams open the words in rotation. */
export function afterRound(match: Match, isWon: boolean, lastMove?: HangmanMove["type"]): Match {
  const scorer = isWon && lastMove !== "hint" ? match.turn : undefined;
  const played = match.played + 1;
  return {
    points: match.points.map((points, team) => points + Number(team === scorer)),
    turn: played % match.points.length,
    played,
    guessed: match.guessed + Number(scorer !== undefined),
  };
}
