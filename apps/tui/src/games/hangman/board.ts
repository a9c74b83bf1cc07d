import { loadAtlas } from "@wordnook/core/atlas";
import type { Session } from "@wordnook/core/engine";
import {
  type Guess,
  type Hangman,
  type HangmanMove,
  missesLeft,
  sayBadGuess,
  sayFact,
  sayHidden,
  sayMove,
} from "@wordnook/core/games/hangman";
import { lazily, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../../messages/index.ts";
import { TextField } from "../../screens/field.ts";
import { keyHelp } from "../../screens/page.ts";
import type { Said, ScreenView } from "../../screens/round.ts";
import { type Input, nameOf, typed } from "../../terminal/input.ts";
import { beside, blankLines, centred, type StyledLine, paragraph, type Size, widest } from "../../terminal/lines.ts";
import type { Block, KeyHelp } from "../../terminal/page.ts";
import { ACCENT, BAD, GOOD, QUIET } from "../../terminal/style.ts";
import { alphabetLines, answerLines } from "./letters.ts";
import { pictureLines } from "./pictures.ts";

const MAP_GAP = 3;
/** The rows that the map leaves free, so that empty lines can part the blocks of the page. */
const AIR_ROWS = 5;
/** The rows that the rest of the page needs with boxed letters, and those that each larger size of the picture adds. */
const ROWS = { besidePicture: 20, perScale: 7 };
const LEAST_BOXED_WIDTH = 78;
const FIELD_ROWS = 3;
const SOLVE_KEY = "/";

export class HangmanScreen implements ScreenView<Hangman> {
  readonly opening: Said;
  readonly #session: Session<Hangman>;
  readonly #messages: Messages;
  /** Draws the capital into a room, once its round is over. */
  #map: ((room: Size) => StyledLine[]) | undefined;
  /** Present while the whole answer is being typed. */
  #field: TextField | undefined;

  constructor(session: Session<Hangman>, messages: Messages) {
    this.#session = session;
    this.#messages = messages;
    this.opening = { text: messages.hangman.invitation[session.state.puzzle.subject], style: QUIET };
  }

  get isTyping(): boolean {
    return this.#field !== undefined;
  }

  keys(): KeyHelp[] {
    const { guessKey, solve, cancel } = this.#messages.hangman;
    if (this.#session.isOver) return [];
    if (this.#field) return [keyHelp("enter", solve, this.#messages), keyHelp("escape", cancel, this.#messages)];
    return [
      { keys: "A–Z", action: guessKey },
      { keys: SOLVE_KEY, action: solve, press: typed(SOLVE_KEY) },
    ];
  }

  handle(input: Input): Effect.Effect<Said | undefined> {
    if (this.#session.isOver) return Effect.undefined;
    if (this.#field) return this.#typeAnswer(this.#field, input);
    if (nameOf(input) !== SOLVE_KEY) return "text" in input ? this.#guess(input.text) : Effect.undefined;
    const { wholeAnswer, costOfSolving } = this.#messages.hangman;
    this.#field = new TextField();
    return Effect.succeed({ text: `${wholeAnswer} · ${costOfSolving}` });
  }

  #typeAnswer(field: TextField, input: Input): Effect.Effect<Said | undefined> {
    const name = nameOf(input);
    field.handle(input);
    if (name !== "enter" && name !== "escape") return Effect.undefined;
    this.#field = undefined;
    return name === "enter" && field.text.trim() ? this.#guess({ answer: field.text }) : Effect.succeed(this.opening);
  }

  #guess(guess: Guess): Effect.Effect<Said | undefined> {
    return Effect.match(this.#session.play(guess), {
      onSuccess: (move) => ({
        text: sayMove(move, this.#session.state, this.#messages),
        style: move.type === "hit" ? GOOD : BAD,
      }),
      onFailure: (why) => (why._tag === "RoundOver" ? undefined : { text: sayBadGuess(why, this.#messages) }),
    });
  }

  showHint(move: HangmanMove): string {
    // The board lists the facts under the blanks, so saying this one would show it twice.
    return "fact" in move ? "" : sayMove(move, this.#session.state, this.#messages);
  }

  finish(): Effect.Effect<void, LoadFailed> {
    const { place, language } = this.#session.state.puzzle;
    if (!place) return Effect.void;
    const loading = Effect.all([lazily(() => import("../../screens/map.ts")), loadAtlas(language)]);
    return Effect.map(loading, ([{ worldMap }, atlas]) => {
      this.#map = (room) => worldMap(place, room, atlas);
    });
  }

  draw(room: Size, foot: readonly StyledLine[]): Block[] {
    const scale = Math.max(1, Math.floor((room.height - ROWS.besidePicture) / ROWS.perScale));
    const lettering = { width: room.width, isBoxed: true };
    const { state } = this.#session;
    const boxedRows = (): number =>
      answerLines(state, false, lettering).length + alphabetLines(state, lettering).length;
    const isBoxed = room.width >= LEAST_BOXED_WIDTH && scale > 1 && boxedRows() * 2 < room.height;
    return this.#page(room, foot, scale, isBoxed);
  }

  #page({ width, height }: Size, foot: readonly StyledLine[], scale: number, isBoxed: boolean): Block[] {
    const { state, isOver } = this.#session;
    const { entry, answer, place } = state.puzzle;
    const facts = state.facts.filter(({ kind }) => !isOver || kind === "clue");
    // A level that hid only the capital names its country at the end.
    const whole = isOver && entry.text !== answer ? [entry.text] : [];
    const hidden = isOver ? [] : [sayHidden(state, this.#messages)];
    const aside = [...hidden, ...whole, ...facts.map((fact) => sayFact(fact, this.#messages))].join("  ·  ");
    const rows = answerLines(state, isOver, { width, isBoxed });
    const told = paragraph(aside, width, ACCENT);
    const notes = isOver
      ? [...(aside ? told : []), ...(place?.note ? paragraph(place.note, width) : [])]
      : [...told, ...foot];
    const last = isOver ? foot : (this.#field?.block() ?? alphabetLines(state, { width, isBoxed }));

    const left = height - rows.length - notes.length - ("kind" in last ? FIELD_ROWS : last.length);
    const scene = this.#scene({ width, height: left }, scale);
    const isAiry = !isBoxed && left - scene.length >= rows.length + 2;
    return [scene, isAiry ? rows.flatMap((row, y) => (y > 0 ? [[], row] : [row])) : rows, centred(notes), last];
  }

  /** The picture with the count of misses, or at the end with the map. A low window has no room for the picture. */
  #scene(room: Size, scale: number): StyledLine[] {
    const { state, outcome, isOver } = this.#session;
    const shown = pictureLines(state, outcome, scale, { ...room, height: room.height - 1 });
    if (!isOver) {
      const count = paragraph(this.#messages.hangman.missesLeft(missesLeft(state)), room.width);
      return centred([...beside([shown], 0), ...count]);
    }
    const mapIn = (width: number): StyledLine[] => this.#map?.({ width, height: room.height - AIR_ROWS }) ?? [];
    const map = shown.length > 0 ? mapIn(room.width - widest(shown) - 2 * MAP_GAP) : [];
    if (map.length > 0) {
      const lowered = [...blankLines(Math.floor((map.length - shown.length) / 2)), ...shown];
      return beside([lowered, map], MAP_GAP);
    }
    const alone = mapIn(room.width);
    return alone.length > 0 ? alone : shown;
  }
}
