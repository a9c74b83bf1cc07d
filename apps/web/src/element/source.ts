import {
  type GameMessages,
  type GameTypes,
  OtherGame,
  prepareCode,
  prepareGame,
  type PuzzleSource,
  resumeSession,
  type Round,
  type Session,
  startSession,
  UNSAVED,
} from "@wordnook/core/engine";
import { inEnglish, type Language, loadMessages, type Tagged } from "@wordnook/core/locales";
import { Archive } from "@wordnook/core/progress";
import { lazily, type StorageTrouble, Store } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Services } from "../platform/layer.ts";
import { browserStore } from "../platform/store.ts";
import type { ElementRequest } from "./options.ts";
import { warnOfDownload, warnOfReading } from "./problems.ts";
import { ELEMENT_CATALOGUES, type Setup, type Texts } from "./setup.ts";

/** Where an element's rounds come from: its language, its storage, and its list or code. */
export class Source<Of extends GameTypes, Own extends GameMessages> {
  language: Language = "en";
  texts: Texts<Of, Own>;
  archive: Archive | undefined;
  readonly #setup: Setup<Of, Own>;
  readonly #onTrouble: (trouble: StorageTrouble) => void;
  #storageKey: string | undefined;
  /** The request that has given a round, with its list read. */
  #prepared: { readonly request: ElementRequest; readonly puzzles: PuzzleSource<Of> } | undefined;

  constructor(setup: Setup<Of, Own>, onTrouble: (trouble: StorageTrouble) => void) {
    this.#setup = setup;
    this.#onTrouble = onTrouble;
    this.texts = inEnglish(this.#catalogues) as Texts<Of, Own>;
  }

  get #catalogues(): typeof ELEMENT_CATALOGUES {
    const { kind, messages } = this.#setup.game;
    return { ...ELEMENT_CATALOGUES, [kind]: messages };
  }

  /** A new request continues its save, if there is one. The same request goes on to the round after `current`. */
  start(
    request: ElementRequest,
    current: Session<Of> | undefined,
    saved: Round<Of> | undefined,
  ): Effect.Effect<Session<Of>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const known = this.#prepared?.request === request ? this.#prepared.puzzles : undefined;
      const puzzles = known ?? (yield* this.#prepare(request));
      const rounds = this.archive ?? UNSAVED;
      const session = yield* saved
        ? resumeSession(puzzles.game, saved, rounds)
        : startSession(puzzles, rounds, { after: known && current, resume: !known });
      this.#prepared = { request, puzzles };
      return session;
    });
  }

  #prepare(request: ElementRequest): Effect.Effect<PuzzleSource<Of>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const { language, storageKey, code, options } = request;
      // Where only the script was copied, the game is in English.
      const texts = yield* Effect.catch(loadMessages(this.#catalogues, language), (error) =>
        Effect.sync(() => warnOfDownload(error)),
      );
      this.texts = (texts ?? inEnglish(this.#catalogues)) as Texts<Of, Own>;
      this.language = texts ? language : "en";

      // The same key keeps its archive, which tells of each trouble once.
      if (storageKey !== this.#storageKey)
        this.archive = storageKey
          ? yield* Effect.provideService(Archive.open(this.#onTrouble), Store, browserStore(storageKey))
          : undefined;
      this.#storageKey = storageKey;

      const { game } = this.#setup;
      if (code) {
        return yield* Effect.catch(prepareCode(game, code, options), (error) =>
          error._tag === "OtherGame" ? withTitle(error, this.language) : Effect.fail(error),
        );
      }
      const puzzles = yield* prepareGame(game, { ...request, language: this.language });
      if (!puzzles.builtIn) warnOfReading(puzzles.reading, this.texts);
      return puzzles;
    });
  }
}

/** An element knows only its own game, so the list of games is loaded to name another. */
const withTitle = Effect.fnUntraced(function* (
  { title: kind }: OtherGame,
  language: Language,
): Effect.fn.Return<never, Tagged> {
  const { GAME_MESSAGES } = yield* lazily(() => import("@wordnook/core/games"));
  const games: Readonly<Record<string, GameMessages>> = yield* loadMessages(GAME_MESSAGES, language);
  return yield* new OtherGame({ title: games[kind]?.title ?? kind });
});
