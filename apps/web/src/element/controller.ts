import {
  type Ending,
  type GameMessages,
  type GameTypes,
  hasCard,
  isFinished,
  loadEnding,
  NoHints,
  type Round,
  RoundOver,
  RoundStore,
  sayNoHints,
  type Series,
  type Session,
  tallyOf,
} from "@wordnook/core/engine";
import { sentenceFor } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import type { ReactiveController } from "lit";
import type { Services } from "../platform/layer.ts";
import { PAGE_HOOKS, type PageHooks } from "../platform/page-hooks.ts";
import { RoundClock } from "./clock.ts";
import { Controls } from "./controls.ts";
import { GameEvents } from "./events.ts";
import { type ElementRequest, type GameHost, requestOf } from "./options.ts";
import { asAttribute, sayError, sayFault } from "./problems.ts";
import type { Setup, ElementTexts } from "./setup.ts";
import { RoundSource } from "./source.ts";

/** Plays any game for an element: it follows the attributes, takes the moves, and fires the events. */
export class GameController<
  Of extends GameTypes,
  Own extends GameMessages = GameMessages,
> implements ReactiveController {
  readonly source: RoundSource<Of, Own>;
  /** While the next round loads, this is still the one before, so the element keeps its shape and its focus. */
  series: Series<Of> | undefined;
  isLoading = true;
  error: string | undefined;
  /** What the last move did. */
  status: string | undefined;
  /** A problem with storage, shown until the next move. */
  trouble: string | undefined;
  /** The records and the streak of a round that is over. */
  ending: Ending | undefined;
  /** The player has finished no round of this game before this one, as far as the element can tell. */
  isNewcomer = false;
  /** The card to hand in. The name is never stored. */
  readonly card = { name: "", isOpen: false };

  readonly #host: GameHost;
  readonly #setup: Setup<Of, Own>;
  readonly #clock: RoundClock;
  readonly #events: GameEvents;
  #request: ElementRequest | undefined;
  /** Whether the series is the one that the request asks for. */
  #isOpened = false;
  #cancelLoading: (() => void) | undefined;
  /** The round as `refresh` last saw it, and the last session whose end it saw. */
  #seen: Round<Of> | undefined;
  #ended: Session<Of> | undefined;

  /** `drawNow` renders the host without waiting, which only the host itself may do. */
  constructor(host: GameHost, setup: Setup<Of, Own>, drawNow: () => void) {
    this.#host = host;
    this.#setup = setup;
    this.source = new RoundSource(setup, (trouble) => {
      this.trouble = sentenceFor(this.texts.common.troubles, trouble, asAttribute);
      host.requestUpdate();
    });
    this.#events = new GameEvents(host, drawNow);
    this.#clock = new RoundClock(host, this, setup.run);
    host.addController(this);
    host.addController(new Controls(host, () => (this.session?.isOver ? this.session.round.id : this.session)));
  }

  get session(): Session<Of> | undefined {
    return this.series?.session;
  }

  get texts(): ElementTexts<Of, Own> {
    return this.source.texts;
  }

  get ownTexts(): GameMessages {
    return this.texts[this.#setup.game.kind];
  }

  get heading(): string | undefined {
    return this.#host.heading?.trim();
  }

  get hooks(): PageHooks {
    return this.#host[PAGE_HOOKS] ?? {};
  }

  /** The round whose card can be shown: this one or, while a link is played again, the one that last finished it. */
  get withCard(): Session<Of> | undefined {
    if (!this.series || this.hooks.hasOwnEnding) return undefined;
    return hasCard(this.series.session) ? this.series.session : this.series.lastCard;
  }

  /** The session, if it takes moves. */
  get playing(): Session<Of> | undefined {
    return this.isLoading || this.session?.isOver ? undefined : this.session;
  }

  hostConnected(): void {
    this.#clock.presence.connect();
    this.source.slot.enterPage();
    this.follow();
    if (this.isLoading) this.newGame();
  }

  hostDisconnected(): void {
    this.#clock.presence.disconnect();
    this.source.slot.leavePage();
    this.#cancelLoading?.();
    this.#clock.update();
  }

  /** Starts another game if the attributes or the language ask for one. An equal list set again changes nothing. */
  follow(): void {
    if (!this.#host.isConnected) return;
    const before = this.#request;
    const request = requestOf(this.#host);
    const isSame = JSON.stringify({ ...request, language: before?.language }) === JSON.stringify(before);
    if (isSame && request.language === before?.language) return;
    this.#request = request;
    // The page's own words are the same in any language, so their round goes on under other labels.
    const { round, isOver } = this.session ?? {};
    const isBegun = !this.isLoading && (isOver || round?.set || round?.moves.length);
    if (isSame && isBegun && !this.#host.lang && (request.words ?? request.file ?? request.code)) {
      this.#setup.run(Effect.map(this.source.loadTexts(request.language), () => this.say(undefined)));
      return;
    }
    this.#isOpened = false;
    this.newGame();
  }

  /** Waits for a task of its own, so that changes made together start one game and late listeners hear of it. */
  newGame(): void {
    this.#cancelLoading?.();
    this.isLoading = true;
    this.#host.requestUpdate();
    this.#clock.update();
    const request = this.#request;
    if (!request || !this.#host.isConnected) return;
    this.#cancelLoading = this.#setup.run(Effect.andThen(Effect.yieldNow, () => this.#load(request)));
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
    if (this.status === question) this.#act((session) => session.giveUp());
    else this.say(question);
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
    // The status then says that the result was not saved.
    if (!session.isKept) this.trouble = undefined;
    this.card.isOpen = hasCard(session);
    const showEnding = (ending: Ending): void => {
      if (session === this.session) this.ending = ending;
      this.#host.requestUpdate();
    };
    this.#setup.run(Effect.map(this.source.withStorage(loadEnding(session)), showEnding));
    this.#events.fireEnd(session);
  }

  #load(request: ElementRequest): Effect.Effect<void, never, Services> {
    const { source, hooks } = this;
    const loading = Effect.gen({ self: this }, function* () {
      const before = this.#isOpened ? this.series : undefined;
      const series = yield* before ? source.withStorage(before.advance()) : source.open(request, hooks);
      const isKnown = yield* source.withStorage(RoundStore.use((rounds) => rounds.hasFinished(this.#setup.game.kind)));
      this.isNewcomer = !(isKnown || this.#ended || hooks.isPractice || hooks.hasOwnEnding);
      this.#show(series);
    });
    const fail = (message: string): Effect.Effect<void> => Effect.sync(() => this.#show(undefined, message));
    return loading.pipe(
      Effect.catch((error) => Effect.flatMap(sayError(error, this.texts, this.ownTexts, source.language), fail)),
      Effect.catchDefect((fault) => fail(sayFault(fault, this.texts))),
    );
  }

  #show(series: Series<Of> | undefined, error?: string): void {
    this.series = series;
    this.error = error;
    this.#isOpened = true;
    this.isLoading = this.card.isOpen = false;
    this.status = this.ending = this.#cancelLoading = undefined;
    this.#clock.presence.isEngaged = this.#host.matches(":focus-within");
    this.#host.requestUpdate();
    if (error) this.#events.fire("game-error", { message: error });
    else this.#events.fire("game-start", null);
    this.#clock.update();
  }

  #move(make: (session: Session<Of>) => Effect.Effect<Of["move"], Of["rejection"] | NoHints | RoundOver>): void {
    this.#act((session) =>
      Effect.match(make(session), {
        onSuccess: (move) => {
          this.say(session.isOver ? undefined : this.#setup.sayMove(move, session.state, this.texts));
          this.#events.fire("game-move", { type: move.type });
        },
        onFailure: (refusal) => {
          if (refusal instanceof NoHints) this.say(sayNoHints(session.round, this.texts.common));
          else if (!(refusal instanceof RoundOver)) this.say(this.#setup.sayRejection(refusal, this.texts));
        },
      }),
    );
  }

  #act(act: (session: Session<Of>) => Effect.Effect<void>): void {
    // A first move after midnight would be spent on yesterday's daily puzzle.
    if (this.series?.isOutdated) this.#clock.update();
    const session = this.playing;
    if (!session) return;
    this.trouble = undefined;
    this.card.isOpen = false;
    this.#clock.presence.engage();
    this.#setup.run(Effect.map(act(session), () => this.#clock.update()));
  }
}
