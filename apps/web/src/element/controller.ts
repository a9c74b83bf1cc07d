import { type GameMessages, type GameTypes, NoHints, type Round, RoundOver, type Session } from "@wordnook/core/engine";
import { sentenceFor } from "@wordnook/core/locales";
import { loadDailyStreak } from "@wordnook/core/progress";
import { today } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { ReactiveController } from "lit";
import { SAVED_ROUND } from "../platform/saved-round.ts";
import { keepFocus } from "./focus.ts";
import { type ElementRequest, type Host, requestOf } from "./options.ts";
import { Presence } from "./presence.ts";
import { asAttribute, sayError, warnOfDownload } from "./problems.ts";
import type { GameEventMap } from "./published.ts";
import type { Setup, Texts } from "./setup.ts";
import { Source } from "./source.ts";

/** Plays either game for an element: it follows the attributes, runs the clock, and fires the events. */
export class GameController<
  Of extends GameTypes,
  Own extends GameMessages = GameMessages,
> implements ReactiveController {
  readonly setup: Setup<Of, Own>;
  readonly source: Source<Of, Own>;
  /** While the next round loads, this is still the one before, so the element keeps its shape and its focus. */
  session: Session<Of> | undefined;
  isLoading = true;
  error: string | undefined;
  /** What the last move did. */
  status: string | undefined;
  /** A problem with storage, shown until the next move. */
  trouble: string | undefined;
  streak = 0;

  readonly #host: Host;
  readonly #presence: Presence;
  #request: ElementRequest | undefined;
  #cancelLoading: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #ended: Session<Of> | undefined;

  constructor(host: Host, setup: Setup<Of, Own>) {
    this.#host = host;
    this.setup = setup;
    this.source = new Source(setup, (trouble) => {
      this.trouble = sentenceFor(this.texts.common.troubles, trouble, asAttribute);
      host.requestUpdate();
    });
    this.#presence = new Presence(
      host,
      () => this.#onPresence(),
      () => this.follow(),
    );
    host.addController(this);
    host.addController(keepFocus(host, () => this.session?.result ?? this.session));
  }

  get texts(): Texts<Of, Own> {
    return this.source.texts;
  }

  get ownTexts(): GameMessages {
    return this.texts[this.setup.game.kind];
  }

  /** The session, if it takes moves. */
  get playing(): Session<Of> | undefined {
    return this.isLoading || this.session?.isOver ? undefined : this.session;
  }

  hostConnected(): void {
    this.#presence.connect();
    this.follow();
    if (this.isLoading) this.newGame();
  }

  hostDisconnected(): void {
    this.#presence.disconnect();
    this.#cancelLoading?.();
    this.#keepTime();
  }

  /** Starts another game if the attributes or the language ask for one. An equal list set again changes nothing. */
  follow(): void {
    if (!this.#host.isConnected) return;
    const request = requestOf(this.#host);
    if (JSON.stringify(request) === JSON.stringify(this.#request)) return;
    this.#request = request;
    this.newGame();
  }

  /** Waits for a task of its own, so that changes made together start one game and late listeners hear of it. */
  newGame(): void {
    this.#cancelLoading?.();
    this.isLoading = true;
    this.#keepTime();
    const request = this.#request;
    if (!request || !this.#host.isConnected) return;
    let interrupt: (() => void) | undefined;
    const timer = setTimeout(() => {
      const starting = this.source.start(request, this.session, this.#host[SAVED_ROUND] as Round<Of> | undefined);
      interrupt = this.setup.run(
        Effect.catch(
          Effect.map(starting, (session) => this.#show(session)),
          (error) => Effect.sync(() => this.#show(undefined, sayError(error, this.texts, this.ownTexts))),
        ),
      );
    });
    this.#cancelLoading = () => {
      clearTimeout(timer);
      interrupt?.();
    };
  }

  play(input: Of["input"]): void {
    this.#move((session) => session.play(input));
  }

  hint(): void {
    this.#move((session) => session.hint());
  }

  /** The daily puzzle has only one try, so giving it up takes a second press. */
  giveUp(): void {
    const { confirmGiveUp } = this.texts.element;
    const isOnlyTry = this.playing?.round.origin.daily && this.playing.isScored;
    if (isOnlyTry && this.status !== confirmGiveUp) this.say(confirmGiveUp);
    else this.#act((session) => session.giveUp());
  }

  say(text: string | undefined): void {
    // A screen reader announces only a change.
    this.status = text && text === this.status ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }

  #show(session: Session<Of> | undefined, error?: string): void {
    this.session = session;
    this.error = error;
    this.isLoading = false;
    this.status = this.#cancelLoading = this.#host[SAVED_ROUND] = undefined;
    this.streak = 0;
    this.#presence.isEngaged = this.#host.matches(":focus-within");
    if (error) this.#fire("game-error", { message: error });
    else this.#fire("game-start", null);
    this.#keepTime();
  }

  #move(make: (session: Session<Of>) => Effect.Effect<Of["move"], Of["rejection"] | NoHints | RoundOver>): void {
    this.#act((session) =>
      Effect.match(make(session), {
        onSuccess: (move) => {
          this.say(session.isOver ? undefined : this.setup.sayMove(move, session.state, this.texts));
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
    const session = this.playing;
    if (!session) return;
    this.trouble = undefined;
    this.#presence.isEngaged = true;
    this.setup.run(Effect.map(act(session), () => this.#keepTime()));
  }

  #onPresence(): void {
    const { session, isLoading } = this;
    // A countdown runs on in a hidden tab, which may be about to close.
    if (document.hidden && session?.isRunning) this.setup.run(session.save());
    this.#keepTime();
    // A page that was left open overnight moves on to the new daily puzzle, unless the old one is in play.
    const day = session?.round.origin.daily?.day;
    if (isLoading || !day || !(session.isOver || session.round.moves.length === 0)) return;
    this.setup.run(Effect.map(today, (now) => day === now || this.newGame()));
  }

  /** A countdown starts once the puzzle can be seen and then runs on, or looking away would buy time to think. */
  #keepTime(): void {
    clearTimeout(this.#timer);
    this.#host.requestUpdate();
    const { session } = this;
    if (!session) return;
    const { isSeen, isEngaged } = this.#presence;
    const isWatched = session.remainingMs === undefined ? isSeen && isEngaged : isSeen || session.isRunning;
    const runs = isWatched && this.playing && this.#host.isConnected;
    if (runs) {
      session.resume();
      this.#timer = setTimeout(() => this.#keepTime(), 1000 - (session.elapsedMs % 1000));
    }
    this.setup.run(Effect.map(runs ? session.tick() : session.pause(), () => this.#noticeEnd(session)));
  }

  #noticeEnd(session: Session<Of>): void {
    if (!session.result || session === this.#ended) return;
    this.#ended = session;
    this.status = undefined;
    const { archive } = this.source;
    const { won, score, elapsedMs, day } = session.result;
    if (day && archive) {
      const streak = loadDailyStreak(archive, this.setup.game.kind);
      const onSuccess = (days: number): void => {
        this.streak = days;
        this.#host.requestUpdate();
      };
      this.setup.run(Effect.match(streak, { onSuccess, onFailure: warnOfDownload }));
    }
    this.#fire("game-end", { won, score, elapsedMs });
  }

  /** Draws first, so that a listener finds on screen what it is told of. */
  #fire<Type extends keyof GameEventMap>(type: Type, detail: GameEventMap[Type]["detail"]): void {
    this.#host.requestUpdate();
    this.#host["performUpdate"]();
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
