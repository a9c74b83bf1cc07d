import type { Parts } from "@wordnook/core/game";
import type { Hangman } from "@wordnook/core/hangman/rules";
import type { Lesson } from "@wordnook/core/learn/lesson";
import type { Messages } from "@wordnook/core/messages/catalogue";
import type { Files, PartMissing, Shelf, Time } from "@wordnook/core/ports";
import type { Archive } from "@wordnook/core/progress/archive";
import type { Rng } from "@wordnook/core/rng";
import type { Dealer } from "@wordnook/core/round/dealer";
import type { Session } from "@wordnook/core/round/session";
import type { PuzzleError } from "@wordnook/core/salad/make";
import type { Salad } from "@wordnook/core/salad/rules";
import type { Language } from "@wordnook/core/words/language";

export type Services = Files | Shelf | Rng | Time;

/** What every command and screen is given. */
export interface App {
  readonly language: Language;
  readonly messages: Messages;
  readonly archive: Archive;
  /** Tells the player something beside the game. It goes to standard error, unless a full screen has taken it over. */
  notify: (text: string) => void;
}

/** A round that is ready to be played. Without a dealer there is no "play again". */
export interface Sitting<Of extends Parts> {
  readonly session: Session<Of>;
  readonly dealer?: Dealer<Of, PuzzleError | PartMissing> | undefined;
}

/** What a command hands to line mode or to the full screen. */
export type Play =
  | ({ readonly kind: "hangman" } & Sitting<Hangman>)
  | ({ readonly kind: "salad" } & Sitting<Salad>)
  | { readonly kind: "learn"; readonly lesson: Lesson };
