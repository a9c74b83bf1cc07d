// Two players: one types a word unseen, the other guesses it, and then they swap. Nothing is saved.
import { openSeries, prepareGame, RoundStore, type Session, UNSAVED } from "@wordnook/core/engine";
import {
  afterWord,
  faultOfSecret,
  hangman,
  type Hangman,
  type Match,
  newMatch,
  nextWord,
  winnerOf,
  setterOf,
} from "@wordnook/core/games/hangman";
import type { TypedOptions } from "@wordnook/core/options";
import * as Effect from "effect/Effect";
import type { App } from "../../app.ts";
import { ExtraOperand } from "../../errors.ts";
import type { Failure } from "../../failures.ts";
import type { Dialogue } from "../../line/dialogue.ts";
import { playRound } from "../../line/round.ts";
import type { Messages } from "../../messages/index.ts";
import type { Services } from "../../platform/layer.ts";
import { print } from "../../platform/output.ts";
import { TextField } from "../../screens/field.ts";
import { keyHelp } from "../../screens/page.ts";
import { showResult } from "../../screens/result.ts";
import { playToEnd } from "../../screens/round.ts";
import type { Departure } from "../../screens/series.ts";
import type { Stage } from "../../screens/stage.ts";
import { nameOf } from "../../terminal/input.ts";
import { paragraph } from "../../terminal/lines.ts";
import type { ScreenPage } from "../../terminal/page.ts";
import { ACCENT, BAD, QUIET, STRONG } from "../../terminal/style.ts";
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
  #match = newMatch("two-players");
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
        const secret = yield* askInLines(messages, dialogue, this.#match);
        const session = secret === undefined ? undefined : yield* this.#deal(secret);
        if (!session || !(yield* playRound(this.#app, dialogue, view, session))) break;
        const match = this.#count(session);
        const verdict = session.outcome === "won" ? common.won : common.lost;
        const tally = messages.hangman.secret.tally(match.guessed, match.played);
        yield* print([...view.board(session.state, true), verdict, tally, sayPoints(match, messages)]);
      } while (yield* dialogue.confirm(cli.line.playAgain));
      if (this.#match.played > 1) yield* print([sayWinner(this.#match, messages)]);
    });
  }

  onScreen(stage: Stage): Effect.Effect<Departure<Play>, Failure, Services> {
    return Effect.gen({ self: this }, function* () {
      const { messages } = this.#app;
      const { common, screens } = messages;
      const keys = [keyHelp("enter", common.nextWord, messages), keyHelp("escape", screens.match.end, messages)];
      for (;;) {
        if (!this.#unfinished) {
          const secret = yield* askOnScreen(stage, this.#match);
          if (secret === undefined) break;
          this.#unfinished = yield* this.#deal(secret);
        }
        const session = this.#unfinished;
        const title = `${messages.hangman.title} · ${screens.match.guesses(this.#match.turn + 1)}`;
        const board = new HangmanScreen(session, messages);
        yield* playToEnd(stage, session, board, { title });
        if (!session.isOver) return { to: "menu", unfinished: this };

        this.#unfinished = undefined;
        const match = this.#count(session);
        const scorer = match.ended?.scorer;
        const remarks = [
          { text: scorer === undefined ? screens.match.noPoint : screens.match.point(scorer + 1), style: ACCENT },
          { text: sayPoints(match, messages), style: STRONG },
        ];
        if ((yield* showResult(stage, session, board, { title, remarks, keys })) === "escape") break;
      }
      if (this.#match.played > 0) yield* showStandings(stage, this.#match);
      return { to: "menu" };
    });
  }

  #deal(text: string): Effect.Effect<Session<Hangman>, Failure, Services> {
    const request = { language: this.#app.language, options: this.#options, words: [{ text }] };
    return prepareGame(hangman, request).pipe(
      Effect.flatMap((source) => openSeries(source)),
      Effect.map(({ session }) => session),
      Effect.provideService(RoundStore, UNSAVED),
    );
  }

  /** Counts a finished word and swaps the roles. Gives the match as it stood at the end of that word. */
  #count({ outcome }: Session<Hangman>): Match {
    const ended = afterWord(this.#match, outcome === "won");
    this.#match = nextWord(ended);
    return ended;
  }
}

function sayPoints({ points }: Match, { cli, screens }: Messages): string {
  return points.map((count, side) => cli.labelled(screens.match.player(side + 1), String(count))).join(" · ");
}

function sayWinner(match: Match, { screens }: Messages): string {
  const winner = winnerOf(match);
  return winner === undefined ? screens.match.draw : screens.match.wins(winner + 1);
}

function sayWhoSets(match: Match, { screens }: Messages): string {
  return screens.match.sets((setterOf(match) ?? 0) + 1);
}

/** Gives nothing if the player leaves. */
const askInLines = Effect.fnUntraced(function* (
  messages: Messages,
  dialogue: Dialogue,
  match: Match,
): Effect.fn.Return<string | undefined> {
  const { label, staysHidden } = messages.hangman.secret;
  if (dialogue.isLive) yield* print([`${sayWhoSets(match, messages)} ${staysHidden}`]);
  for (;;) {
    const reply = yield* dialogue.askSecretly(messages.cli.labelled(label, ""));
    if (reply === "quit") return undefined;
    const secret = typeof reply === "string" ? "" : reply.text;
    const fault = faultOfSecret(secret, messages.hangman);
    if (!fault) return secret;
    yield* print([fault]);
  }
});

const askOnScreen = Effect.fnUntraced(function* (stage: Stage, match: Match): Effect.fn.Return<string | undefined> {
  const { messages } = stage.app;
  const { screens } = messages;
  const { label, staysHidden, start } = messages.hangman.secret;
  const field = new TextField({ isMasked: true });
  let fault: string | undefined;
  for (;;) {
    const advice = { text: fault ?? staysHidden, style: fault ? BAD : QUIET };
    const input = yield* stage.show({
      title: messages.hangman.options.secret.label,
      status: [{ text: sayPoints(match, messages) }],
      keys: [
        keyHelp("enter", start, messages),
        keyHelp("escape", match.played > 0 ? screens.match.end : screens.menu, messages),
      ],
      blocks: ({ width }) => [
        paragraph(sayWhoSets(match, messages), width, ACCENT),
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

const showStandings = Effect.fnUntraced(function* (stage: Stage, match: Match): Effect.fn.Return<void> {
  const { messages } = stage.app;
  const page: ScreenPage = {
    title: messages.hangman.options.secret.label,
    keys: [keyHelp("enter", messages.screens.menu, messages)],
    blocks: ({ width }) => [
      paragraph(sayWinner(match, messages), width, ACCENT),
      paragraph(sayPoints(match, messages), width, STRONG),
    ],
  };
  yield* stage.showUntil(page, ["enter", "escape"]);
});
