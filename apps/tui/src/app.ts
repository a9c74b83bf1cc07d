import type { GameTypes, PuzzleSource, Session } from "@wordnook/core/engine";
import { asFlag, type Language, sentenceFor } from "@wordnook/core/locales";
import { Archive } from "@wordnook/core/progress";
import type { Store } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "./messages/index.ts";

/** What every command and screen is given. */
export interface App {
  readonly language: Language;
  readonly messages: Messages;
  readonly archive: Archive;
  /** Tells the player something beside the game: on standard error, or in the full screen's banner. */
  readonly notify: (text: string) => void;
}

export function openApp(
  language: Language,
  messages: Messages,
  notify: App["notify"],
): Effect.Effect<App, never, Store> {
  const opening = Archive.open((trouble) => notify(sentenceFor(messages.common.troubles, trouble, asFlag)));
  return Effect.map(opening, (archive) => ({ language, messages, archive, notify }));
}

/** A round that is ready to be played. Without a source there is no "play again". */
export interface Series<Of extends GameTypes> {
  readonly session: Session<Of>;
  readonly source?: PuzzleSource<Of> | undefined;
}
