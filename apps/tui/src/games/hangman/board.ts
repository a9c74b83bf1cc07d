import type { Session } from "@wordnook/core/engine";
import {
  type Hangman,
  type HangmanMove,
  MAX_MISSES,
  sayBadGuess,
  sayFact,
  sayMove,
} from "@wordnook/core/games/hangman";
import { lazily, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../../messages/index.ts";
import type { worldMap } from "../../screens/map.ts";
import type { KeyHelp } from "../../screens/page.ts";
import type { Said } from "../../screens/result.ts";
import type { ScreenView } from "../../screens/round.ts";
import type { Input } from "../../terminal/input.ts";
import { beside, blankLines, centre, type Line, paragraph, type Size, stack, widest } from "../../terminal/lines.ts";
import { ACCENT, BAD, GOOD, QUIET } from "../../terminal/style.ts";
import { alphabetLines, answerLines } from "./letters.ts";
import { pictureLines } from "./pictures.ts";

const MAP_GAP = 3;
/** What the map leaves for the empty lines between the parts of the page. */
const AIR_ROWS = 5;

export class HangmanScreen implements ScreenView<Hangman> {
  readonly opening: Said;
  readonly #session: Session<Hangman>;
  readonly #messages: Messages;
  #worldMap: typeof worldMap | undefined;

  constructor(session: Session<Hangman>, messages: Messages) {
    this.#session = session;
    this.#messages = messages;
    this.opening = { text: messages.hangman.invitation[session.state.puzzle.subject], style: QUIET };
  }

  keys(): KeyHelp[] {
    return this.#session.isOver ? [] : [{ keys: "A–Z", action: this.#messages.hangman.guessKey }];
  }

  handle(input: Input): Effect.Effect<Said | undefined> {
    if (input.type !== "typed" && input.type !== "pasted") return Effect.undefined;
    return Effect.match(this.#session.play(input.text), {
      onSuccess: (move) => ({
        text: sayMove(move, this.#session.state, this.#messages),
        style: move.type === "hit" ? GOOD : BAD,
      }),
      onFailure: (why) => (why._tag === "RoundOver" ? undefined : { text: sayBadGuess(why, this.#messages) }),
    });
  }

  showHint(move: HangmanMove): string {
    // A fact has a line of its own, where it stays.
    return "fact" in move ? "" : sayMove(move, this.#session.state, this.#messages);
  }

  finish(): Effect.Effect<void, LoadFailed> {
    if (!this.#session.state.puzzle.place) return Effect.void;
    const loading = lazily(() => import("../../screens/map.ts"));
    return Effect.map(loading, (loaded) => void (this.#worldMap = loaded.worldMap));
  }

  draw({ width, height }: Size, foot: readonly Line[]): Line[] {
    const { state, isOver } = this.#session;
    const { entry, answer, place } = state.puzzle;
    const facts = state.facts.filter(({ kind }) => !isOver || kind === "clue");
    // A level that hid only the capital names its country at the end.
    const whole = isOver && entry.text !== answer ? [entry.text] : [];
    const aside = [...whole, ...facts.map((fact) => sayFact(fact, this.#messages))].join("  ·  ");
    const rows = answerLines(state, isOver, width);
    const told = paragraph(aside, width, ACCENT);
    const below = isOver
      ? [[...(aside ? told : []), ...(place?.note ? paragraph(place.note, width) : [])], foot]
      : [[...told, ...foot], alphabetLines(state, width)];

    const left = height - rows.length - below.flat().length;
    const scene = this.#scene({ width, height: left });
    const isAiry = left - scene.length >= rows.length + 2;
    return stack([scene, isAiry ? rows.flatMap((row, y) => (y > 0 ? [[], row] : [row])) : rows, ...below], height);
  }

  /** The picture, joined by the map at the end. In a low window only the count of misses is left of it. */
  #scene(room: Size): Line[] {
    const { state, outcome, isOver } = this.#session;
    const { picture, place } = state.puzzle;
    const drawn = pictureLines(picture, state.misses.length, outcome);
    const shown = drawn.length < room.height ? drawn : [];
    if (!isOver) {
      const count = paragraph(this.#messages.hangman.missesLeft(MAX_MISSES - state.misses.length), room.width);
      return [...centre(shown, room.width), ...count];
    }
    const mapIn = (width: number): Line[] =>
      (place && this.#worldMap?.(place, { width, height: room.height - AIR_ROWS })) ?? [];
    const map = shown.length > 0 ? mapIn(room.width - widest(shown) - 2 * MAP_GAP) : [];
    if (map.length > 0) {
      const lowered = [...blankLines(Math.floor((map.length - shown.length) / 2)), ...shown];
      return centre(beside([lowered, map], MAP_GAP), room.width);
    }
    const alone = mapIn(room.width);
    return centre(alone.length > 0 ? alone : shown, room.width);
  }
}
