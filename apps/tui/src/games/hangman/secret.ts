// Two players: one types a word unseen, and the other guesses it. Nothing is saved or scored.
import { prepareGame, RoundStore, type Session, startSession, UNSAVED } from "@wordnook/core/engine";
import { afterRound, faultOfSecret, hangman, type Hangman, type Match, newMatch } from "@wordnook/core/games/hangman";
import type { TypedOptions } from "@wordnook/core/options";
import * as Effect from "effect/Effect";
import type { App } from "../../app.ts";
import { ExtraOperand } from "../../errors.ts";
import type { Failure } from "../../failures.ts";
import type { Dialogue } from "../../line/dialogue.ts";
import { playRound as playInLines } from "../../line/round.ts";
import type { Services } from "../../platform/layer.ts";
import { print } from "../../platform/output.ts";
import { TextField } from "../../screens/field.ts";
import { keyHelp } from "../../screens/page.ts";
import { playRound as playOnScreen } from "../../screens/round.ts";
import type { Stage } from "../../screens/stage.ts";
import { nameOf } from "../../terminal/input.ts";
import { paragraph } from "../../terminal/lines.ts";
import { BAD, QUIET, STRONG } from "../../terminal/style.ts";
import type { Play } from "../index.ts";
import { HangmanScreen } from "./board.ts";
import { hangmanLines } from "./lines.ts";

/** Refuses bad options before anyone has typed a word. */
export const secretPlay = Effect.fnUntraced(function* (
  app: App,
  options: TypedOptions,
  file?: string,
): Effect.fn.Return<Play, Failure, Services> {
  if (file !== undefined) return yield* new ExtraOperand({ command: "hangman --secret", typed: file });
  yield* prepareGame(hangman, { language: app.language, options, words: ["secret"] });
  return new SecretPlay(app, options);
});

class SecretPlay implements Play {
  readonly #app: App;
  readonly #options: TypedOptions;
  #match = newMatch();
  /** A round that was left for the menu. */
  #unfinished: Session<Hangman> | undefined;

  constructor(app: App, options: TypedOptions) {
    this.#app = app;
    this.#options = options;
  }

  inLines(dialogue: Dialogue): Effect.Effect<void, Failure, Services> {
    return Effect.gen({ self: this }, function* () {
      const { messages } = this.#app;
      const { common, cli } = messages;
      const view = hangmanLines(messages);
      if (dialogue.isLive) this.#app.notify(cli.line.welcome);
      do {
        const secret = yield* askInLines(this.#app, dialogue);
        if (secret === undefined) return;
        const session = yield* this.#deal(secret);
        if (!(yield* playInLines(this.#app, dialogue, view, session))) return;
        const verdict = session.outcome === "won" ? common.won : common.lost;
        yield* print([...view.board(session.state, true), verdict, this.#tallyWith(session)]);
        this.#match = this.#matchAfter(session);
      } while (yield* dialogue.confirm(cli.line.playAgain));
    });
  }

  onScreen(stage: Stage): Effect.Effect<Play | undefined, Failure, Services> {
    return Effect.gen({ self: this }, function* () {
      const { messages } = this.#app;
      const title = `${messages.hangman.title} · ${messages.hangman.options.secret.label}`;
      for (;;) {
        if (!this.#unfinished) {
          const secret = yield* askOnScreen(stage, title, this.#match.played > 0 ? this.#tallyWith() : "");
          if (secret === undefined) return undefined;
          this.#unfinished = yield* this.#deal(secret);
        }
        const session = this.#unfinished;
        const board = Object.assign(new HangmanScreen(session, messages), { epilogue: () => this.#tallyWith(session) });
        const framing = { title, next: messages.common.nextWord, isUnscored: true };
        const leaving = yield* playOnScreen(stage, session, board, framing);
        if (!session.isOver) return this;
        if (leaving === "back") return undefined;
        this.#match = this.#matchAfter(session);
        this.#unfinished = undefined;
      }
    });
  }

  #deal(text: string): Effect.Effect<Session<Hangman>, Failure, Services> {
    const request = { language: this.#app.language, options: this.#options, words: [{ text }] };
    return Effect.flatMap(prepareGame(hangman, request), (source) =>
      Effect.provideService(startSession(source), RoundStore, UNSAVED),
    );
  }

  #matchAfter({ outcome, round }: Session<Hangman>): Match {
    return afterRound(this.#match, outcome === "won", round.moves.at(-1)?.type);
  }

  /** Of the rounds so far, and the one that has just ended. */
  #tallyWith(ended?: Session<Hangman>): string {
    const { guessed, played } = ended ? this.#matchAfter(ended) : this.#match;
    return this.#app.messages.hangman.secret.tally(guessed, played);
  }
}

/** Gives nothing if the player leaves. */
const askInLines = Effect.fnUntraced(function* (
  { messages }: App,
  dialogue: Dialogue,
): Effect.fn.Return<string | undefined> {
  const { label, staysHidden } = messages.hangman.secret;
  if (dialogue.isLive) yield* print([staysHidden]);
  for (;;) {
    const reply = yield* dialogue.askSecretly(messages.cli.labelled(label, ""));
    if (reply === "quit") return undefined;
    const secret = typeof reply === "string" ? "" : reply.text;
    const fault = faultOfSecret(secret, messages.hangman);
    if (!fault) return secret;
    yield* print([fault]);
  }
});

const askOnScreen = Effect.fnUntraced(function* (
  stage: Stage,
  title: string,
  tally: string,
): Effect.fn.Return<string | undefined> {
  const { messages } = stage.app;
  const { label, staysHidden, start } = messages.hangman.secret;
  const field = new TextField({ isMasked: true });
  let fault: string | undefined;
  for (;;) {
    const advice = { text: fault ?? staysHidden, style: fault ? BAD : QUIET };
    const input = yield* stage.show({
      title,
      status: tally ? [{ text: tally }] : [],
      keys: [keyHelp("enter", start, messages), keyHelp("escape", messages.screens.menu, messages)],
      blocks: ({ width }) => [
        paragraph(label, width, STRONG),
        field.block(),
        paragraph(advice.text, width, advice.style),
      ],
    });
    field.handle(input);
    if (nameOf(input) === "escape") return undefined;
    if (nameOf(input) !== "enter") continue;
    fault = faultOfSecret(field.text, messages.hangman);
    if (!fault) return field.text;
  }
});
