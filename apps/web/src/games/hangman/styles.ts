import { css } from "lit";

export const styles = css`
  .game {
    min-height: 39em;
  }
  .stage {
    grid-template:
      "picture facts" 8em
      "answer answer" 1fr
      "lower lower" auto / minmax(8em, 42%) 1fr;
    gap: 0.625em;
  }
  .picture {
    grid-area: picture;
    justify-self: end;
    height: 100%;
    max-width: 100%;
    fill: none;
    stroke: var(--_ink);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .limb {
    stroke: var(--_miss);
    animation: draw 0.45s ease-out;
  }
  .pop {
    stroke: var(--_muted);
    stroke-width: 1.5;
  }
  .string {
    stroke: var(--_muted);
    stroke-width: 0.7;
  }
  .balloon {
    fill: oklch(72% 0.14 calc(var(--i) * 60 + 25));
    stroke: none;
  }
  .facts {
    grid-area: facts;
    align-content: center;
    overflow: auto;
    font-family: var(--_display);
  }
  .facts[tabindex] p + p {
    font-size: min(1em, 4.5cqw);
    line-height: 1.2;
  }
  .left {
    margin-bottom: 0.3em;
    color: var(--_muted);
    font: 0.875em var(--_font);
  }
  .answer {
    grid-area: answer;
    position: relative;
    display: grid;
    container-type: inline-size;
    --room: 7.5em;
  }
  /* It lies unseen over the blanks, which is where an input method should open. */
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
    font-size: 16px;
    cursor: default;
  }
  #tiles {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.1em 0.75em;
    border-radius: 8px;
    font: 700
      clamp(0.875em, min(88cqw / var(--longest), min(37cqw, var(--room)) / var(--bulk)), var(--room) / 3.5) / 1.25
      var(--_display);
  }
  input:focus-visible + #tiles {
    outline: solid transparent;
    background: #8881;
  }
  input:focus-visible + #tiles .blank {
    border-bottom: 3px solid var(--_accent);
  }
  .word {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.16em;
  }
  .tile {
    display: flex;
    justify-content: center;
    width: 0.9em;
    height: 1.35em;
    border-bottom: 2px solid var(--_line);
    white-space: nowrap;
  }
  .blank {
    border-color: var(--_ink);
    color: transparent;
  }
  .punctuation {
    width: auto;
    border: 0;
  }
  .letter {
    animation: arrive 0.3s;
  }
  .missed {
    border-bottom: 2px dashed;
    color: var(--_miss);
  }
  .won .letter {
    border-color: var(--_accent);
    animation: hop 0.5s calc(var(--i) * 50ms);
  }
  @keyframes arrive {
    from {
      transform: scale(0.4);
    }
  }
  @keyframes hop {
    40% {
      transform: translateY(-0.3em);
    }
  }
  .lower {
    grid-area: lower;
    position: relative;
    min-height: 11.9375em;
    align-content: center;
    --across: 7;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3125em;
  }
  .keys[inert] {
    visibility: hidden;
  }
  .key {
    width: calc(100% / var(--across) - 0.25em);
    height: 2.2em;
    padding: 0;
    border-color: var(--_line);
    border-radius: 0.35em;
    background: var(--_key);
    font-size: 1.25em;
  }
  .key[aria-disabled="true"] {
    cursor: default;
  }
  .key.hit {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .key.miss {
    border-style: dashed;
    background: none;
    color: var(--_miss);
    font-weight: 400;
    text-decoration: line-through;
  }
  .ending {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.25em 1.5em;
  }
  .map {
    flex: 1 1 0;
    min-height: 4em;
  }
  .map path {
    fill: var(--_muted);
    opacity: 0.35;
  }
  .map circle {
    fill: var(--_miss);
    stroke: var(--_miss);
    stroke-opacity: 0.3;
    stroke-width: 28;
  }
  .caption {
    display: grid;
    gap: 0.4em;
    align-self: center;
    max-height: 100%;
    overflow: auto;
  }
  [part="note"] {
    color: var(--_muted);
    font-size: 0.875em;
  }
  @container game (width >= 28em) {
    .lower {
      --across: 9;
    }
  }
  @container game (width >= 38em) {
    .stage {
      grid-template:
        "picture answer" 1fr
        "picture facts" 4.5em
        "lower lower" auto / min(28%, 14em) 1fr;
      gap: 0.625em 1.5em;
    }
    .answer {
      --room: 11em;
    }
    .facts {
      align-content: start;
      text-align: center;
    }
    .keys {
      max-width: 38em;
      margin: auto;
    }
    .key {
      height: 2.5em;
    }
    .ending {
      flex-direction: row;
    }
    .caption {
      max-width: 45%;
    }
  }
  @media (forced-colors: active) {
    .key.hit {
      border-width: 4px;
    }
  }
`;
