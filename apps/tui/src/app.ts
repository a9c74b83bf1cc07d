import { asFlag, type Language, sentenceFor } from "@wordnook/core/locales";
import { type Progress, progressIn } from "@wordnook/core/progress";
import { type StorageTrouble, Store } from "@wordnook/core/services";
import * as Layer from "effect/Layer";
import type { Messages } from "./messages/index.ts";

/** What every command and screen is given. */
export interface App {
  readonly language: Language;
  readonly messages: Messages;
  /** Tells the player something beside the game: on standard error, or in the full screen's banner. */
  readonly notify: (text: string) => void;
}

/** The player's progress in the store. What can't be read or saved is told through the app. */
export function progressFor({ messages, notify }: App): Layer.Layer<Progress, never, Store> {
  const onTrouble = (trouble: StorageTrouble): void => notify(sentenceFor(messages.common.troubles, trouble, asFlag));
  return Layer.effectContext(Store.useSync((store) => progressIn(store, onTrouble)));
}
