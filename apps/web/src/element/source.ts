import {
  COMMON_MESSAGES,
  continueSeries,
  type GameMessages,
  type GameTypes,
  hasCard,
  hasMoves,
  openSeries,
  OtherGame,
  prepareCode,
  prepareGame,
  type PuzzleSource,
  resumeSession,
  type Round,
  RoundStore,
  Series,
  UNSAVED,
} from "@wordnook/core/engine";
import { decodeText } from "@wordnook/core/lists";
import { type Catalogue, inEnglish, type Language, loadMessages, type Tagged } from "@wordnook/core/locales";
import { progressIn } from "@wordnook/core/progress";
import { fingerprint, lazily, type StorageTrouble } from "@wordnook/core/services";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { download, type Services } from "../platform/layer.ts";
import type { PageHooks } from "../platform/page-hooks.ts";
import { pageItem } from "../platform/page-item.ts";
import { browserStore } from "../platform/store.ts";
import type { ElementRequest } from "./options.ts";
import { BrowserTooOld, NoAnswer, warnOfDownload, warnOfOneAnswer, warnOfReading } from "./problems.ts";
import { ELEMENT_MESSAGES, type Setup, type ElementTexts } from "./setup.ts";
import { SaveSlot } from "./slot.ts";

/** How long a list, a mask or a part may take to arrive. */
const PATIENCE_SECONDS = 20;
const NO_STORAGE = Context.make(RoundStore, UNSAVED);

/** Gets what an element's request needs: its texts, its storage, and the series of its list or code. */
export class RoundSource<Of extends GameTypes, Own extends GameMessages> {
  language: Language = "en";
  texts: ElementTexts<Of, Own>;
  readonly slot = new SaveSlot();
  readonly #setup: Setup<Of, Own>;
  readonly #onTrouble: (trouble: StorageTrouble) => void;
  #storageKey: string | undefined;
  #rounds = NO_STORAGE;
  #wantedLanguage: Language = "en";
  /** The page's stored round that has been taken up. */
  #continued: PageHooks["round"];

  constructor(setup: Setup<Of, Own>, onTrouble: (trouble: StorageTrouble) => void) {
    this.#setup = setup;
    this.#onTrouble = onTrouble;
    this.texts = inEnglish(this.#catalogues) as ElementTexts<Of, Own>;
  }

  get #catalogues(): Readonly<Record<string, Catalogue<object>>> {
    const { kind, messages } = this.#setup.game;
    return { common: COMMON_MESSAGES, element: ELEMENT_MESSAGES, [kind]: messages };
  }

  /** Gives an effect the element's storage, or one that keeps nothing. */
  withStorage<Value, Failure>(
    effect: Effect.Effect<Value, Failure, Services | RoundStore>,
  ): Effect.Effect<Value, Failure, Services> {
    return Effect.provideContext(effect, this.#rounds);
  }

  /** Goes on with the request's save, if there is one. */
  open(request: ElementRequest, hooks: PageHooks): Effect.Effect<Series<Of>, Tagged, Services> {
    this.#useStorage(request.storageKey);
    const opening = Effect.gen({ self: this }, function* () {
      const slot = this.slot.take(request);
      yield* inTime(this.loadTexts(request.language));
      // These are the features that browsers below the supported versions lack.
      if (!(Intl.Segmenter && "toSorted" in [] && CSS.supports("container-type", "size"))) {
        return yield* new BrowserTooOld();
      }
      if (hooks.round && hooks.round.id !== this.#continued?.id) {
        const continued = yield* inTime(continueSeries(this.#setup.game, hooks.round as Round<Of>));
        this.#continued = hooks.round;
        return continued;
      }
      const puzzles = yield* inTime(this.#prepare(request), request.file);
      const series = yield* openSeries(puzzles, { resume: true, slot });
      warnOfOneAnswer(request.words, series, this.texts);
      const restored = hooks.restore?.(series.session.round);
      return yield* restored ? series.at(restored as Round<Of>) : withEarlierCard(series, request);
    });
    return this.withStorage(opening);
  }

  /** Where only the script was copied, the game is in English. */
  loadTexts(language: Language): Effect.Effect<void> {
    this.#wantedLanguage = language;
    const loading = Effect.catch(loadMessages(this.#catalogues, language), warnOfDownload);
    return Effect.map(loading, (texts) => {
      if (language !== this.#wantedLanguage) return;
      this.texts = (texts ?? inEnglish(this.#catalogues)) as ElementTexts<Of, Own>;
      this.language = texts ? language : "en";
    });
  }

  /** The same storage keeps its archive, which tells of each trouble only once. */
  #useStorage(key: string | undefined): void {
    if (key === this.#storageKey) return;
    this.#storageKey = key;
    this.#rounds = key ? progressIn(browserStore(key), this.#onTrouble) : NO_STORAGE;
  }

  #prepare(request: ElementRequest): Effect.Effect<PuzzleSource<Of>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const { game } = this.#setup;
      const { code, file, options } = request;
      if (code) {
        return yield* Effect.catch(prepareCode(game, code, options), (error) =>
          error._tag === "OtherGame" ? withTitle(error, this.language) : Effect.fail(error),
        );
      }
      const response = file === undefined ? undefined : yield* download(file);
      const fetched = response && {
        words: response.bytes,
        decodeResponse: (bytes: Uint8Array, label = response.charset) => decodeText(bytes, label),
      };
      const puzzles = yield* prepareGame(game, { ...request, ...fetched, language: this.language });
      if (!puzzles.builtIn) yield* Effect.forkDetach(warnOfReading(puzzles.reading, this.language));
      return puzzles;
    });
  }
}

function inTime<Value, Failure, Needs>(
  loading: Effect.Effect<Value, Failure, Needs>,
  file = "Wordnook",
): Effect.Effect<Value, Failure | NoAnswer, Needs> {
  return Effect.timeoutOrElse(loading, {
    duration: PATIENCE_SECONDS * 1000,
    orElse: () => Effect.fail(new NoAnswer({ file, seconds: PATIENCE_SECONDS })),
  });
}

/** An earlier release kept the round that finished a link in an item of its own. It counts until there is a later card. */
const withEarlierCard = Effect.fnUntraced(function* <Of extends GameTypes>(
  series: Series<Of>,
  { storageKey, code }: ElementRequest,
): Effect.fn.Return<Series<Of>, never, RoundStore> {
  const { session, source, lastCard } = series;
  if (!storageKey || !code || lastCard || hasCard(session)) return series;
  const round = pageItem<Round<Of>>(`${storageKey}-page/finished/${fingerprint(code)}`).get();
  if (round?.game !== session.game.kind) return series;
  const card = yield* resumeSession(session.game, round);
  return hasMoves(session.round) ? new Series(session, source, card) : new Series(card, source);
});

/** An element knows only its own game, so the list of games is loaded to name another. */
const withTitle = Effect.fnUntraced(function* (
  { title: kind }: OtherGame,
  language: Language,
): Effect.fn.Return<never, Tagged> {
  const { GAME_MESSAGES } = yield* lazily(() => import("@wordnook/core/games"));
  const games: Readonly<Record<string, GameMessages>> = yield* loadMessages(GAME_MESSAGES, language);
  return yield* new OtherGame({ title: games[kind]?.title ?? kind });
});
