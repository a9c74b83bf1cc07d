import type { CommonMessages, GameDefinition, GameMessages, GameTypes } from "@wordnook/core/engine";
import type { BuiltInLists } from "@wordnook/core/lists";
import { bundledLists } from "@wordnook/core/lists/bundled";
import type { Catalogue } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import { browserServices, type Services } from "../platform/layer.ts";
import { element, type ElementMessages } from "./messages/en.ts";

export const ELEMENT_MESSAGES: Catalogue<ElementMessages> = {
  en: element,
  de: async () => (await import("./messages/de.ts")).element,
  fr: async () => (await import("./messages/fr.ts")).element,
  es: async () => (await import("./messages/es.ts")).element,
};

/** The messages that every element shows, and the game's own under its kind. */
export type ElementTexts<Of extends GameTypes = never, Own extends GameMessages = GameMessages> = {
  readonly common: CommonMessages;
  readonly element: ElementMessages;
} & Readonly<Record<Of["kind"], Own>>;

/** Runs an effect, at once as far as it can, and gives a way to interrupt it. */
export type Run = (effect: Effect.Effect<unknown, never, Services>) => () => void;

/** What each game tells the controller. */
export interface Setup<Of extends GameTypes, Own extends GameMessages> {
  readonly game: GameDefinition<Of, Own>;
  readonly run: Run;
  sayMove(move: Of["move"], state: Of["state"], texts: ElementTexts<Of, Own>): string;
  sayRejection(rejection: Of["rejection"], texts: ElementTexts<Of, Own>): string;
}

/** A block that is pasted into a site builder can load nothing, so it brings its built-in list along in a template. */
function listsInPage({ catalogue, read }: BuiltInLists["Service"]): BuiltInLists["Service"] {
  return {
    catalogue,
    read(name, language) {
      const selector = `template[data-wordnook-list="${CSS.escape(`${language}/${name}`)}"]`;
      const text = document.querySelector<HTMLTemplateElement>(selector)?.content.textContent;
      return text ? Effect.succeed(text) : read(name, language);
    },
  };
}

/** An element's one runtime. `lists` are the built-in lists that its own script holds, by name. */
export function runtimeWith(lists: Readonly<Record<string, string>>): Run {
  // No service has to be built or closed, so a `ManagedRuntime` would only add to the download.
  const runFork = Effect.runForkWith(browserServices(listsInPage(bundledLists(lists))));
  return (effect) => {
    // A fault in a fiber would otherwise vanish without a trace.
    const fiber = runFork(Effect.catchDefect(effect, (defect) => Effect.sync(() => reportError(defect))));
    return () => fiber.interruptUnsafe();
  };
}
