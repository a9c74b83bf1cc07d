import type { Parts } from "@wordnook/core/game";
import { loadTranslation, type Messages } from "@wordnook/core/messages/catalogue";
import type { Tagged } from "@wordnook/core/messages/wording";
import { lazily } from "@wordnook/core/ports";
import { Archive, type StorageTrouble } from "@wordnook/core/progress/archive";
import { type Dealer, parseTerms } from "@wordnook/core/round/dealer";
import { keepNothing } from "@wordnook/core/round/keeper";
import type { Round } from "@wordnook/core/round/round";
import type { Session } from "@wordnook/core/round/session";
import { OtherGame } from "@wordnook/core/round/share-errors";
import { resumeSession, startSession } from "@wordnook/core/round/start";
import type { Language } from "@wordnook/core/words/language";
import * as Effect from "effect/Effect";
import type { Services } from "../browser/services.ts";
import { browserStore } from "../browser/store.ts";
import { loadScriptsFor } from "./late-scripts.ts";
import type { ElementRequest } from "./options.ts";
import { warnOfPart, warnOfReading } from "./problems.ts";
import type { Setup, Texts } from "./setup.ts";

/** Where an element's rounds come from: its language, its storage, and its list or code. */
export class Source<Of extends Parts, Area extends keyof Messages> {
  language: Language = "en";
  texts: Texts<Area>;
  archive: Archive | undefined;
  readonly #setup: Setup<Of, Area>;
  readonly #onTrouble: (trouble: StorageTrouble) => void;
  #storageKey: string | undefined;
  /** The request that has given a round, with its list read. */
  #dealing: { readonly request: ElementRequest; readonly dealer: Dealer<Of, Tagged> } | undefined;

  constructor(setup: Setup<Of, Area>, onTrouble: (trouble: StorageTrouble) => void) {
    this.#setup = setup;
    this.#onTrouble = onTrouble;
    this.texts = setup.english;
  }

  /** A new request continues its save, if there is one. The same request goes on to the round after `current`. */
  start(
    request: ElementRequest,
    current: Session<Of> | undefined,
    saved: Round<Of> | undefined,
  ): Effect.Effect<Session<Of>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const known = this.#dealing?.request === request ? this.#dealing.dealer : undefined;
      const dealer = known ?? (yield* this.#prepare(request));
      if (!known || saved) yield* loadScriptsFor([dealer.words, dealer.settings, saved]);
      const keeper = this.archive ?? keepNothing;
      const session = yield* saved
        ? resumeSession(dealer.game, saved, keeper)
        : startSession(dealer, keeper, { after: known && current, resume: !known });
      this.#dealing = { request, dealer };
      return session;
    });
  }

  #prepare(request: ElementRequest): Effect.Effect<Dealer<Of, Tagged>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const { language, storageKey, code, options } = request;
      // Where only the script was copied, the game is in English.
      const texts =
        language === "en"
          ? undefined
          : yield* Effect.match(loadTranslation(language), {
              onSuccess: (translation) => translation,
              onFailure: warnOfPart,
            });
      this.texts = texts ?? this.#setup.english;
      this.language = texts ? language : "en";

      // The same key keeps its archive, which tells of each trouble once.
      if (storageKey !== this.#storageKey)
        this.archive = storageKey ? new Archive(browserStore(storageKey), this.#onTrouble) : undefined;
      this.#storageKey = storageKey;

      if (code) {
        const shared = yield* (yield* lazily(() => import("@wordnook/core/share"))).openCode(code);
        return (
          this.#setup.dealerOf(shared, yield* parseTerms(options)) ?? (yield* new OtherGame({ game: shared.game }))
        );
      }
      const dealer = yield* this.#setup.prepare({ ...request, language: this.language });
      if (!dealer.builtIn) warnOfReading(dealer.reading, this.texts);
      return dealer;
    });
  }
}
