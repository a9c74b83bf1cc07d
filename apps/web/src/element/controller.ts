import {
  type GameMessages,
  type GameTypes,
  isFinished,
  NoHints,
  type Round,
  RoundOver,
  sayNoHints,
  type Session,
  tallyOf,
} from "@wordnook/core/engine";
import { sentenceFor } from "@wordnook/core/locales";
import { loadDailyStreak } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import type { ReactiveController } from "lit";
import type { Services } from "../platform/layer.ts";
import { PAGE_HOOKS, type PageHooks, SAVED_ROUND } from "../platform/page-hooks.ts";
import { RoundClock } from "./clock.ts";
import { changeControls } from "./controls.ts";
import { GameEvents } from "./events.ts";
import { type ElementRequest, type GameHost, requestOf } from "./options.ts";
import { asAttribute, sayError, sayFault, warnOfDownload } from "./problems.ts";
import type { Setup, ElementTexts } from "./setup.ts";
import { RoundSource } from "./source.ts";

/** How long a list, a mask or a part may take to arrive. */
const PATIENCE_SECONDS = 20;

/** Plays any game for an element: it follows the attributes, takes the moves, and fires the events. */
export class GameController<
  Of extends GameTypes,
  Own extends GameMessages = GameMessages,
> implements ReactiveController {
  readonly setup: Setup<Of, Own>;
  readonly source: RoundSource<Of, Own>;
  /** While the next round loads, this is still the one before, so the element keeps its shape and its focus. */
  session: Session<Of> | undefined;
  isLoading = true;
  error: string | undefined;
  /** What the last move did. */
  status: string | undefined;
  /** A problem with storage, shown until the next move. */
  trouble: string | undefined;
  streak = 0;
  /** The card to hand in. The name is never stored. */
  readonly card = { name: "", isOpen: false };

  readonly #host: GameHost & { [PAGE_HOOKS]?: PageHooks };
  readonly #clock: RoundClock;
  readonly #controls: ReturnType<typeof changeControls>;
  readonly #events: GameEvents;
  #request: ElementRequest | undefined;
  #cancelLoading: (() => void) | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;
  /** The round as `refresh` last saw it, and the last session whose end it saw. */
  #seen: Round<Of> | undefined;
  #ended: Session<Of> | undefined;

  constructor(host: GameHost, setup: Setup<Of, Own>) {
    this.#host = host;
    this.setup = setup;
    this.source = new RoundSource(setup, (trouble) => {
      this.trouble = sentenceFor(this.texts.common.troubles, trouble, asAttribute);
      host.requestUpdate();
    });
    this.#events = new GameEvents(host);
    this.#clock = new RoundClock(host, this, setup.run);
    this.#controls = changeControls(host, () => (this.session?.isOver ? this.session.round.id : this.session));
    host.addController(this);
    host.addController(this.#controls);
  }

  get texts(): ElementTexts<Of, Own> {
    return this.source.texts;
  }

  get ownTexts(): GameMessages {
    return this.texts[this.setup.game.kind];
  }

  get hooks(): PageHooks {
    return this.#host[PAGE_HOOKS] ?? {};
  }

  /** The session, if it takes moves. */
  get playing(): Session<Of> | undefined {
    return this.isLoading || this.session?.isOver ? undefined : this.session;
  }

  hostConnected(): void {
    this.#clock.presence.connect();
    this.source.enterPage();
    this.follow();
    if (this.isLoading) this.newGame();
  }

  hostDisconnected(): void {
    this.#clock.presence.disconnect();
    this.source.leavePage();
    this.#cancelLoading?.();
    this.#clock.update();
  }

  /** Starts another game if the attributes or the language ask for one. An equal list set again changes nothing. */
  follow(): void {
    if (!this.#host.isConnected) return;
    const [before, request] = [this.#request, requestOf(this.#host)];
    const isSame = JSON.stringify({ ...request, language: before?.language }) === JSON.stringify(before);
    if (isSame && request.language === before?.language) return;
    this.#request = request;
    // The page's own words are the same in any language, so their round goes on under other labels.
    const { round, isOver } = this.session ?? {};
    const isBegun = !this.isLoading && (isOver || round?.set || round?.moves.length);
    if (isSame && isBegun && !this.#host.lang && (request.words ?? request.file ?? request.code)) {
      this.setup.run(Effect.map(this.source.translate(request), () => this.say(undefined)));
    } else this.newGame();
  }

  /** Waits for a task of its own, so that changes made together start one game and late listeners hear of it. */
  newGame(): void {
    this.#cancelLoading?.();
    this.isLoading = true;
    this.#host.requestUpdate();
    this.#clock.update();
    const request = this.#request;
    if (!request || !this.#host.isConnected) return;
    let interrupt: (() => void) | undefined;
    const timer = setTimeout(() => (interrupt = this.setup.run(this.#load(request))));
    this.#patience = setTimeout(() => {
      if (!this.source.isFetching) return;
      interrupt?.();
      this.#show(undefined, this.texts.element.noAnswer(request.file ?? "Wordnook", PATIENCE_SECONDS));
    }, PATIENCE_SECONDS * 1000);
    this.#cancelLoading = () => {
      clearTimeout(timer);
      clearTimeout(this.#patience);
      interrupt?.();
    };
  }

  play(input: Of["input"]): void {
    this.#move((session) => session.play(input));
  }

  hint(): void {
    this.#move((session) => session.hint());
  }

  /** The first press only asks. */
  giveUp(): void {
    const { element } = this.texts;
    const question = this.playing?.round.origin.daily ? element.confirmGiveUpDaily : element.confirmGiveUp;
    if (this.status === question) return this.#act((session) => session.giveUp());
    this.say(question);
    this.#controls.hold();
  }

  say(text: string | undefined): void {
    // A screen reader announces only a change.
    this.status = text && text === this.status ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }

  /** Draws again, and tells the page what has become of the round. */
  refresh(): void {
    this.#host.requestUpdate();
    const { session } = this;
    if (!session) return;
    if (session.round !== this.#seen) {
      this.#seen = session.round;
      this.hooks.onChange?.(session.round, tallyOf(session), isFinished(session));
    }
    if (!session.result || session === this.#ended) return;
    this.#ended = session;
    this.status = undefined;
    // An endless series has a card after every word, which would hide each answer.
    this.card.isOpen = Boolean(session.round.set) || !this.source.hasMore;
    if (session.result.day) this.#loadStreak();
    this.#events.fireEnd(session);
  }

  #load(request: ElementRequest): Effect.Effect<void, never, Services> {
    const fail = (message: string): Effect.Effect<void> => Effect.sync(() => this.#show(undefined, message));
    return this.source.start(request, this.hooks, this.session, this.#host[SAVED_ROUND] as Round<Of> | undefined).pipe(
      Effect.map((session) => this.#show(session)),
      Effect.catch((error) => fail(sayError(error, this.texts, this.ownTexts))),
      Effect.catchDefect((fault) => fail(sayFault(fault, this.texts))),
    );
  }

  #show(session: Session<Of> | undefined, error?: string): void {
    clearTimeout(this.#patience);
    this.session = session;
    this.error = error;
    this.isLoading = false;
    this.status = this.#cancelLoading = this.#host[SAVED_ROUND] = undefined;
    this.streak = 0;
    this.#clock.presence.isEngaged = this.#host.matches(":focus-within");
    if (error) this.#events.fire("game-error", { message: error });
    else this.#events.fire("game-start", null);
    this.#clock.update();
  }

  #move(make: (session: Session<Of>) => Effect.Effect<Of["move"], Of["rejection"] | NoHints | RoundOver>): void {
    this.#act((session) =>
      Effect.match(make(session), {
        onSuccess: (move) => {
          this.say(session.isOver ? undefined : this.setup.sayMove(move, session.state, this.texts));
          this.#events.fire("game-move", { type: move.type });
        },
        onFailure: (refusal) => {
          if (refusal instanceof NoHints) this.say(sayNoHints(session.round, this.texts.common));
          else if (!(refusal instanceof RoundOver)) this.say(this.setup.sayRejection(refusal, this.texts));
        },
      }),
    );
  }

  #act(act: (session: Session<Of>) => Effect.Effect<void>): void {
    const session = this.playing;
    if (!session) return;
    this.trouble = undefined;
    this.#clock.presence.engage();
    this.setup.run(Effect.map(act(session), () => this.#clock.update()));
  }

  #loadStreak(): void {
    const { progress } = this.source;
    if (!progress) return;
    const onSuccess = (days: number): void => {
      this.streak = days;
      this.#host.requestUpdate();
    };
    const streak = Effect.provideContext(loadDailyStreak(this.setup.game.kind), progress);
    this.setup.run(Effect.match(streak, { onSuccess, onFailure: warnOfDownload }));
  }
}
