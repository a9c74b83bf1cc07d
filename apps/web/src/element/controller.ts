import type { Parts } from "@wordnook/core/game";
import { loadTranslation, type Messages } from "@wordnook/core/messages/catalogue";
import { type Tagged, word } from "@wordnook/core/messages/wording";
import { lazily, Time } from "@wordnook/core/ports";
import { Archive } from "@wordnook/core/progress/archive";
import type { Dealer } from "@wordnook/core/round/dealer";
import { keepNothing } from "@wordnook/core/round/keeper";
import type { Round } from "@wordnook/core/round/round";
import { NoHints, RoundOver, type Session } from "@wordnook/core/round/session";
import { resumeSession, startSession } from "@wordnook/core/round/start";
import type { Language } from "@wordnook/core/words/language";
import * as Effect from "effect/Effect";
import type { ReactiveController } from "lit";
import { SAVED_ROUND } from "../browser/saved-round.ts";
import type { Services } from "../browser/services.ts";
import { browserStore } from "../browser/store.ts";
import type { GameEventMap } from "../types/game-element.js";
import { keepFocus } from "./focus.ts";
import { languageAround } from "./language.ts";
import { asAttribute, type ElementRequest, type Host, requestOf } from "./options.ts";
import { Presence } from "./presence.ts";
import { dealerFor, sayError, type Setup, type Texts, warn } from "./setup.ts";

/** Plays either game for an element: it follows the attributes, runs the clock, and fires the events. */
export class GameController<Of extends Parts, Area extends keyof Messages = never> implements ReactiveController {
  readonly setup: Setup<Of, Area>;
  language: Language = "en";
  texts: Texts<Area>;
  /** While the next round loads, this is still the one before, so the element keeps its shape and its focus. */
  session: Session<Of> | undefined;
  isLoading = true;
  error: string | undefined;
  /** What the last move did. A new object each time, so that the same words are announced again. */
  status: { readonly text: string } | undefined;
  /** A problem with storage, shown until the next move. */
  trouble: string | undefined;
  streak = 0;

  readonly #host: Host;
  readonly #presence: Presence;
  /** The request that is being followed, as JSON, so that an equal list set again changes nothing. */
  #followed: string | undefined;
  #dealer: Dealer<Of, Tagged> | undefined;
  #archive: Archive | undefined;
  #storageKey: string | undefined;
  #cancelLoading: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #ended: Session<Of> | undefined;

  constructor(host: Host, setup: Setup<Of, Area>) {
    this.#host = host;
    this.setup = setup;
    this.texts = setup.english;
    this.#presence = new Presence(host, () => this.#onPresence());
    host.addController(this);
    host.addController(keepFocus(host, () => this.session?.result ?? this.session));
  }

  /** The session, if it takes moves. */
  get playing(): Session<Of> | undefined {
    return this.isLoading || this.session?.isOver ? undefined : this.session;
  }

  hostConnected(): void {
    this.#presence.connect();
    if (this.isLoading) this.#load();
  }

  hostDisconnected(): void {
    this.#presence.disconnect();
    this.#cancelLoading?.();
    this.#keepTime();
  }

  /** Starts another game if the attributes or the language ask for one. */
  follow(): void {
    if (!this.#host.isConnected) return;
    const asked = JSON.stringify(this.#request());
    if (asked === this.#followed) return;
    this.#followed = asked;
    this.#dealer = undefined;
    this.#load();
  }

  newGame(): void {
    this.#load();
  }

  play(input: Of["input"]): void {
    this.#move((session) => session.play(input));
  }

  hint(): void {
    this.#move((session) => session.hint());
  }

  giveUp(): void {
    this.#act((session) => session.giveUp());
  }

  say(text: string | undefined): void {
    this.status = text === undefined ? undefined : { text };
    this.#host.requestUpdate();
  }

  #request(): ElementRequest {
    return requestOf(this.#host, languageAround(this.#host));
  }

  #onPresence(): void {
    this.follow();
    const { session } = this;
    this.setup.run(
      Time.useSync(({ dayOf, now }) => {
        const day = session?.round.origin.daily?.day;
        const isIdle = session?.isOver || session?.round.moves.length === 0;
        if (day && day !== dayOf(now()) && isIdle && !this.isLoading) this.#load();
      }),
    );
    // A countdown runs on in a hidden tab, which may be about to close.
    if (document.hidden && session?.isRunning) this.setup.run(session.save());
    this.#keepTime();
  }

  /** Waits for a task of its own, so that changes made together start one game and late listeners hear of it. */
  #load(): void {
    this.#cancelLoading?.();
    this.isLoading = true;
    this.#keepTime();
    if (!this.#host.isConnected) return;
    let interrupt: (() => void) | undefined;
    const timer = setTimeout(() => {
      interrupt = this.setup.run(
        Effect.match(this.#start(), {
          onSuccess: (session) => this.#show(session),
          onFailure: (error) => this.#show(undefined, sayError(error, this.texts)),
        }),
      );
    });
    this.#cancelLoading = () => {
      clearTimeout(timer);
      interrupt?.();
    };
  }

  #start(): Effect.Effect<Session<Of>, Tagged, Services> {
    return Effect.gen({ self: this }, function* () {
      const after = this.#dealer && this.session;
      if (!this.#dealer) {
        const request = this.#request();
        yield* this.#translate(request.language);
        this.#useStorage(request.storageKey);
        this.#dealer = yield* dealerFor(this.setup, { ...request, language: this.language }, this.texts);
      }
      const keeper = this.#archive ?? keepNothing;
      const saved = this.#host[SAVED_ROUND] as Round<Of> | undefined;
      delete this.#host[SAVED_ROUND];
      if (saved) return yield* resumeSession(this.#dealer.game, saved, keeper);
      return yield* startSession(this.#dealer, keeper, { after, resume: !after });
    });
  }

  /** Where only the script was copied, the game is in English. */
  #translate(language: Language): Effect.Effect<void> {
    this.language = "en";
    this.texts = this.setup.english;
    if (language === "en") return Effect.void;
    return Effect.match(loadTranslation(language), {
      onFailure: (error) => warn(sayError(error, this.texts)),
      onSuccess: (texts) => {
        this.language = language;
        this.texts = texts;
      },
    });
  }

  /** The same key keeps its archive, which tells of each trouble once. */
  #useStorage(key: string | undefined): void {
    if (key === this.#storageKey) return;
    this.#storageKey = key;
    this.#archive = key
      ? new Archive(browserStore(key), (trouble) => {
          this.trouble = word(this.texts.common.troubles, trouble, asAttribute);
          this.#host.requestUpdate();
        })
      : undefined;
  }

  #show(session: Session<Of> | undefined, error?: string): void {
    this.session = session;
    this.error = error;
    this.isLoading = false;
    this.#cancelLoading = undefined;
    this.status = undefined;
    this.streak = 0;
    this.#presence.isEngaged = this.#host.matches(":focus-within");
    this.#keepTime();
    if (error) this.#fire("game-error", { message: error });
    else this.#fire("game-start", null);
    this.#noticeEnd(session);
  }

  #move(make: (session: Session<Of>) => Effect.Effect<Of["move"], Of["rejection"] | NoHints | RoundOver>): void {
    this.#act((session) =>
      Effect.match(make(session), {
        onSuccess: (move) => {
          this.say(this.setup.sayMove(move, session.state, this.texts));
          this.#fire("game-move", { type: move.type });
        },
        onFailure: (refusal) => {
          if (refusal instanceof NoHints) this.say(this.texts.common.noHints);
          else if (!(refusal instanceof RoundOver)) this.say(this.setup.sayRejection(refusal, this.texts));
        },
      }),
    );
  }

  #act(act: (session: Session<Of>) => Effect.Effect<void>): void {
    this.follow();
    const session = this.playing;
    if (!session) return;
    this.trouble = undefined;
    this.#presence.isEngaged = true;
    this.setup.run(
      Effect.map(act(session), () => {
        this.#keepTime();
        this.#noticeEnd(session);
      }),
    );
  }

  /** A countdown starts once the puzzle can be seen and then runs on, or looking away would buy time to think. */
  #keepTime(): void {
    clearTimeout(this.#timer);
    this.#host.requestUpdate();
    const { session } = this;
    if (!session || session.isOver) return;
    const { isSeen, isEngaged } = this.#presence;
    const isWatched = session.remainingMs === undefined ? isSeen && isEngaged : isSeen || session.isRunning;
    const runs = isWatched && !this.isLoading && this.#host.isConnected;
    if (runs) {
      session.resume();
      this.#timer = setTimeout(() => this.#keepTime(), 1000 - (session.elapsedMs % 1000));
    }
    this.setup.run(Effect.map(runs ? session.tick() : session.pause(), () => this.#noticeEnd(session)));
  }

  #noticeEnd(session: Session<Of> | undefined): void {
    if (!session?.result || session === this.#ended) return;
    this.#ended = session;
    clearTimeout(this.#timer);
    this.status = undefined;
    if (session.round.origin.daily && this.#archive) this.#loadStreak(this.#archive);
    const { won, score, elapsedMs } = session.result;
    this.#fire("game-end", { won, score, elapsedMs });
  }

  #loadStreak(archive: Archive): void {
    const streak = Effect.flatMap(
      lazily(() => import("@wordnook/core/progress/statistics")),
      ({ loadDailyStreak }) => loadDailyStreak(archive, this.setup.kind),
    );
    this.setup.run(
      Effect.match(streak, {
        onFailure: (error) => warn(sayError(error, this.texts)),
        onSuccess: (days) => {
          this.streak = days;
          this.#host.requestUpdate();
        },
      }),
    );
  }

  /** Draws first, so that a listener finds on screen what it is told of. */
  #fire<Type extends keyof GameEventMap>(type: Type, detail: GameEventMap[Type]["detail"]): void {
    this.#host.requestUpdate();
    if (this.#host.hasUpdated) this.#host["performUpdate"]();
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
