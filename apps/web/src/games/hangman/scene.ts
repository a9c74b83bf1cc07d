// What Hangman puts into the frame: the picture, the blanks, the facts, and below them the keys or what replaces them.
import type { Session } from "@wordnook/core/engine";
import {
  directionOf,
  type Hangman,
  type HangmanMessages,
  type Key,
  keysOfState,
  missesLeft,
  sayFact,
  sayHidden,
  type Tile,
  tilesOf,
} from "@wordnook/core/games/hangman";
import { isPicture } from "@wordnook/core/text";
import { html, nothing, type TemplateResult } from "lit";
import type { GameController } from "../../element/controller.ts";
import type { Scene } from "../../element/frame.ts";
import { summary } from "../../element/results.ts";
import { picture } from "./picture.ts";
import { isComposing } from "./typing.ts";

type Controller = GameController<Hangman, HangmanMessages>;

interface Extras {
  /** Of the capital, once its round is over. */
  readonly map: unknown;
  /** Whether the field for the whole answer is open. */
  readonly isSolving: boolean;
  readonly setSolving: (isSolving: boolean) => void;
}

/** Facts longer than this may have to be scrolled, which takes a tab stop. */
const SHORT_FACTS = 60;

export function sceneOf(game: Controller, session: Session<Hangman>, { map, isSolving, setSolving }: Extras): Scene {
  const { hangman } = game.texts;
  const { state, isOver } = session;
  const { puzzle } = state;
  const words = tilesOf(state, isOver);
  const spelled = words.map((word) =>
    word.map(({ kind, text }) => (kind === "blank" ? hangman.blank : text)).join(" "),
  );
  const answer = `${hangman.answerIs[puzzle.subject]} ${isOver ? puzzle.entry.text : spelled.join("; ")}`;
  const left = hangman.missesLeft(missesLeft(state));
  const facts = state.facts.map((fact) =>
    fact.kind === "clue" && isPicture(fact.text) ? fact.text : sayFact(fact, game.texts),
  );
  const direction = directionOf(state);
  const cover = isSolving ? answerField(game, () => setSolving(false)) : ending(game, session, map);
  const stage = html`<div class="scene">
    ${picture(state, session.outcome === "won")}
    <div class="answer">
      <input
        class="home"
        inputmode="none"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-label=${hangman.emptyGuess}
        aria-describedby="tiles"
        ?readonly=${isOver}
      />
      <div
        id="tiles"
        part="answer"
        role="img"
        aria-label=${answer}
        dir=${direction}
        translate="no"
        .style=${fitting(words)}
      >
        ${words.map((word) => html`<span class="word">${word.map(tile)}</span> `)}
      </div>
    </div>
    <div part="facts" class="facts" tabindex=${facts.join("").length > SHORT_FACTS ? 0 : nothing}>
      <p class="subject">${sayHidden(state, game.texts)}</p>
      <p class="left" ?hidden=${isOver}>${left}</p>
      ${facts.map((fact) => html`<p class=${isPicture(fact) ? "emoji" : nothing}>${fact}</p>`)}
    </div>
    <div class="lower">
      <div
        part="keyboard"
        class="keys"
        role="group"
        aria-label=${hangman.letters}
        dir=${direction}
        translate="no"
        ?inert=${cover}
      >
        ${keysOfState(state).map((each) => key(game, each, isOver))}
      </div>
      ${cover}
    </div>
  </div>`;
  return {
    stage,
    tools: html`<button part="button solve" aria-pressed=${isSolving} @click=${() => setSolving(!isSolving)}>
      ${hangman.solve}
    </button>`,
    invitation: hangman.howToPick,
    remark: isOver && puzzle.answer !== puzzle.entry.text ? puzzle.entry.text : undefined,
    spoken: isOver ? answer : `${answer}. ${left}.`,
  };
}

function tile({ kind, text }: Tile, index: number): TemplateResult {
  return html`<span part="tile" class="tile ${kind}" .style=${`--i:${index}`}>${text}</span>`;
}

/** From these the styles size the letters, so that the longest word fits a line and all of them their box. */
function fitting(words: readonly (readonly Tile[])[]): string {
  const longest = Math.max(...words.map((word) => word.length));
  return `--longest:${longest};--bulk:${Math.sqrt(words.flat().length + words.length)}`;
}

function key(game: Controller, { letter, state }: Key, isOver: boolean): TemplateResult {
  const isUsed = state !== "unused";
  return html`<button
    part="key ${isUsed ? state : ""}"
    class="key ${state}"
    aria-label=${isUsed ? `${letter}, ${game.texts.hangman[state]}` : nothing}
    aria-disabled=${isUsed || isOver}
    .textContent=${letter}
    @click=${() => game.play(letter)}
  ></button>`;
}

/** This is no `<form>`, which could not be submitted in a sandboxed frame. */
function answerField(game: Controller, close: () => void): TemplateResult {
  const { wholeAnswer, guessKey, costOfSolving } = game.texts.hangman;
  function submit({ target }: Event): void {
    const answer = (target as Element).parentElement!.querySelector("input")!.value;
    close();
    if (answer.trim()) game.play({ answer });
  }
  function onKey(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Escape") close();
    if (event.key !== "Enter") return;
    // The focus moves on to a button, which this Enter must not press.
    event.preventDefault();
    submit(event);
  }
  return html`<div part="solve-form" class="over-keys solving" @keydown=${onKey}>
    <label for="whole">${wholeAnswer}</label>
    <input
      id="whole"
      dir="auto"
      maxlength="512"
      enterkeyhint="done"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      aria-describedby="cost"
    />
    <button part="button submit" @click=${submit}>${guessKey}</button>
    <p id="cost">${costOfSolving}</p>
  </div>`;
}

/** The map with its note, and a daily result, if there is either. */
function ending(game: Controller, session: Session<Hangman>, map: unknown): TemplateResult | undefined {
  const note = map ? session.round.puzzle.place?.note : undefined;
  const result = summary(game, session);
  if (!map && !result) return undefined;
  const caption = html`<div class="caption" tabindex="0">
    ${result}
    <p part="note">${note}</p>
  </div>`;
  return html`<div class="over-keys ending">${map}${(note ?? result) && caption}</div>`;
}
