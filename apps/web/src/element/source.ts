import {
  type GameMessages,
  type GameTypes,
  OtherGame,
  prepareCode,
  prepareGame,
  type PuzzleSource,
  resumeSession,
  type Round,
  RoundStore,
  type Session,
  startSession,
  UNSAVED,
} from "@wordnook/core/engine";
import { inEnglish, type Language, loadMessages, type Tagged } from "@wordnook/core/locales";
import { type Progress, progressIn } from "@wordnook/core/progress";
import { lazily, type StorageTrouble, type Store } from "@wordnook/core/services";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Services } from "../platform/layer.ts";
import type { PageHooks } from "../platform/page-hooks.ts";
import { browserStore } from "../platform/store.ts";
import type { ElementRequest } from "./options.ts";
import { BrowserTooOld, warnOfDownload, warnOfReading } from "./problems.ts";
import { ELEMENT_CATALOGUES, type Setup, type ElementTexts } from "./setup.ts";

/** Equal snippets on one page take different slots, and so have a save each. */
interface Seat {
  readonly request: string;
  readonly slot: number;
}

const seats = new Set<Seat>();

/** Where an element's rounds come from: its language, its storage, and its list or code. */
export class RoundSource<Of extends GameTypes, Own extends GameMessages> {
  language: Language = "en";
  texts: ElementTexts<Of, Own>;
  progress: Context.Context<Progress> | undefined;
  /** Whether `start` still waits for its list, mask or parts, and has not begun to deal. */
  isFetching = false;
  readonly #setup: Setup<Of, Own>;
  readonly #onTrouble: (trouble: StorageTrouble) => void;
  #storage: string | Store["Service"] | undefined;
  #seat: Seat | undefined;
  #wantedLanguage: Language = "en";
  /** The request that has given a round, with its list read. */
  #prepared: { readonly request: ElementRequest; readonly puzzles: PuzzleSource<Of> } | undefined;

  constructor(setup: Setup<Of, Own>, onTrouble: (trouble: StorageTrouble) => void) {
    this.#setup = setup;
    this.#onTrouble = onTrouble;
    this.texts = inEnglish(this.#catalogues) as ElementTexts<Of, Own>;
  }

  /** Whether playing again gives another puzzle. */
  get hasMore(): boolean {
    return this.#prepared?.puzzles.hasMore ?? false;
  }

  get #catalogues(): typeof ELEMENT_CATALOGUES {
    const { kind, messages } = this.#setup.game;
    return { ...ELEMENT_CATALOGUES, [kind]: messages };
  }

  enterPage(): void {
    if (this.#seat) seats.add(this.#seat);
  }

  leavePage(): void {
    if (this.#seat) seats.delete(this.#seat);
  }

  /** A new request continues its save, if there is one. The same request goes on to the round after `current`. */
  start(
    request: ElementRequest,
    hooks: PageHooks,
    current: Session<Of> | undefined,
    saved: Round<Of> | undefined,
  ): Effect.Effect<Session<Of>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const known = this.#prepared?.request === request ? this.#prepared.puzzles : undefined;
      const { slot } = known ? this.#seat! : this.#takeSeat(request);
      this.isFetching = !known;
      const puzzles = known ?? (yield* this.#prepare(request, hooks));
      this.isFetching = false;
      const rounds = Effect.provideContext(this.progress ?? Context.make(RoundStore, UNSAVED));
      let session = yield* saved
        ? resumeSession(puzzles.game, saved).pipe(rounds)
        : startSession(puzzles, { after: known && current, resume: !known, slot }).pipe(rounds);
      const restored = !known && hooks.restore?.(session.round);
      if (restored) session = yield* resumeSession(puzzles.game, restored as Round<Of>).pipe(rounds);
      this.#prepared = { request, puzzles };
      return session;
    });
  }

  /** Takes on a request that differs only in its language, and keeps the puzzles. */
  translate(request: ElementRequest): Effect.Effect<void> {
    this.#prepared &&= { ...this.#prepared, request };
    return this.#loadTexts(request.language);
  }

  #takeSeat(asked: ElementRequest): Seat {
    this.leavePage();
    const request = JSON.stringify(asked);
    const taken = [...seats].flatMap((seat) => (seat.request === request ? seat.slot : []));
    let slot = 0;
    while (taken.includes(slot)) slot++;
    this.#seat = { request, slot };
    this.enterPage();
    return this.#seat;
  }

  /** Where only the script was copied, the game is in English. */
  #loadTexts(language: Language): Effect.Effect<void> {
    this.#wantedLanguage = language;
    const loading = Effect.catch(loadMessages(this.#catalogues, language), (error) =>
      Effect.sync(() => warnOfDownload(error)),
    );
    return Effect.map(loading, (texts) => {
      if (language !== this.#wantedLanguage) return;
      this.texts = (texts ?? inEnglish(this.#catalogues)) as ElementTexts<Of, Own>;
      this.language = texts ? language : "en";
    });
  }

  #prepare(request: ElementRequest, hooks: PageHooks): Effect.Effect<PuzzleSource<Of>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const { language, storageKey, code, options } = request;
      yield* this.#loadTexts(language);
      // Each of these came late to one of the browsers.
      if (!(Intl.Segmenter && "toSorted" in [] && CSS.supports("container-type", "size"))) {
        return yield* new BrowserTooOld();
      }

      // The same storage keeps its archive, which tells of each trouble once.
      const storage = hooks.store ?? storageKey;
      if (storage !== this.#storage) {
        const store = typeof storage === "string" ? browserStore(storage) : storage;
        this.progress = store && progressIn(store, this.#onTrouble);
        this.#storage = storage;
      }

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
