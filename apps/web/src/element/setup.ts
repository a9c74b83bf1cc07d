import { COMMON_MESSAGES, type GameDefinition, type GameMessages, type GameTypes } from "@wordnook/core/engine";
import { LIST_MESSAGES } from "@wordnook/core/lists";
import type { MessagesOf } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { browserLayer, type Services } from "../platform/layer.ts";
import { element } from "./messages/en.ts";

/** The areas of messages that every element shows. */
export const ELEMENT_CATALOGUES = {
  common: COMMON_MESSAGES,
  list: LIST_MESSAGES,
  element: {
    en: element,
    de: async () => (await import("./messages/de.ts")).element,
    fr: async () => (await import("./messages/fr.ts")).element,
    es: async () => (await import("./messages/es.ts")).element,
  },
};

/** Those, and the game's own under its kind. */
export type ElementTexts<Of extends GameTypes = never, Own extends GameMessages = GameMessages> = MessagesOf<
  typeof ELEMENT_CATALOGUES
> &
  Readonly<Record<Of["kind"], Own>>;

/** Runs an effect, at once as far as it can, and gives a way to interrupt it. */
export type Run = (effect: Effect.Effect<unknown, never, Services>) => () => void;

/** What each game tells the controller. */
export interface Setup<Of extends GameTypes, Own extends GameMessages> {
  readonly game: GameDefinition<Of, Own>;
  readonly run: Run;
  sayMove(move: Of["move"], state: Of["state"], texts: ElementTexts<Of, Own>): string;
  sayRejection(rejection: Of["rejection"], texts: ElementTexts<Of, Own>): string;
}

/** An element's one runtime. `lists` are the built-in lists that its own script holds, by name. */
export function runtimeWith(lists: Readonly<Record<string, string>>): Run {
  const runtime = ManagedRuntime.make(browserLayer(lists));
  return (effect) => {
    // A fault in a fiber would otherwise vanish without a trace.
    const fiber = runtime.runFork(Effect.catchDefect(effect, (defect) => Effect.sync(() => reportError(defect))));
    return () => fiber.interruptUnsafe();
  };
}
